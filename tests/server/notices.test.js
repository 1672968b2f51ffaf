import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { createApprovalGate, createMemoryStore, createRulesPolicy } from "gatewright";
import { createGateServer, createPeople } from "gatewright/server";
import { Webhook } from "standardwebhooks";
import { tempFolder, until } from "../support/index.js";
import { writeFiles } from "../support/tools.js";
import { addTeam, clientOf, command, newTeam, startServer } from "./support.js";

const SECRET = `whsec_${Buffer.alloc(32, 7).toString("base64")}`;
const RULES = {
  rules: [
    { tool: "Bash", verdict: "ask", approvers: "group:release" },
    { tool: "Read", verdict: "allow" },
  ],
};
const RULES_FILE = join(writeFiles(tempFolder(), { "rules.json": JSON.stringify(RULES) }), "rules.json");

/** `answer` gives each request's status, or nothing to leave it hanging. */
async function startReceiver(t, answer = () => 200) {
  const receiver = { answer, tried: [], accepted: [] };
  const server = createServer(async (request, response) => {
    const post = { path: request.url, headers: request.headers, body: await text(request) };
    const status = receiver.answer(post);
    receiver.tried.push(post);
    if (status === 200) receiver.accepted.push(post);
    if (status) response.writeHead(status, { location: "/elsewhere" }).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return Object.assign(receiver, { url: `http://127.0.0.1:${server.address().port}` });
}

const verified = ({ body, headers }) => new Webhook(SECRET).verify(body, headers);
const eventsIn = (posts) => posts.map(verified).map(({ type, data }) => `${type} ${data.id}`);

async function inProcess(t, answer, store = createMemoryStore()) {
  const [receiver, tokens, errors] = [await startReceiver(t, answer), await addTeam(createPeople(store)), []];
  const copy = () =>
    createGateServer({
      store,
      url: "http://127.0.0.1:1/gate/",
      policy: createRulesPolicy(RULES),
      webhook: { url: `${receiver.url}/hook?key=hidden`, secret: SECRET },
      slack: `${receiver.url}/slack`,
      onError: ({ message }) => errors.push(message),
    });
  const server = copy();
  const heard = (path) => receiver.accepted.filter((post) => post.path.startsWith(path));
  return {
    server,
    store,
    copy,
    receiver,
    heard,
    tokens,
    errors,
    ...clientOf("http://127.0.0.1:1/gate/", server.fetch),
  };
}

test("an ask's opening and end are signed, hold no secret, and keep its arguments as text", async (t) => {
  const { server, store, heard, tokens, open } = await inProcess(t);
  const line = `API_TOKEN=hunter2hunter2 echo <!channel> <https://evil.test|Open the ask> \u202e ${"x".repeat(4000)}`;
  await open(tokens.samsAgent, "Read");
  const { id } = await open(tokens.samsAgent, "Bash", { args: { command: line } });
  await server.notify();
  await server.notify();
  const edit = { note: "<!here> fine", args: { command: "ls", password: "hunter2hunter2" } };
  // Another process decides it.
  await createApprovalGate({ store }).decide(id, {
    decidedBy: "person",
    allow: true,
    approver: "ann",
    groups: ["release"],
    ...edit,
  });
  await server.notify();
  await server.notify();

  const [opened, settled, ...more] = heard("/hook").map(verified);
  assert.deepEqual([opened.type, settled.type, more], ["ask.opened", "ask.settled", []]);
  assert.deepEqual([opened.data.requester, opened.data.approvers], ["sam", ["group:release"]]);
  assert.equal(opened.data.args.command, line.replace("hunter2hunter2", "***"));
  assert.deepEqual([settled.data.outcome, settled.data.decidedBy, settled.data.isEdited], ["approved", ["ann"], true]);
  assert.doesNotMatch(JSON.stringify(heard("/")), /hunter2/);

  const messages = heard("/slack").map(({ body }) => JSON.parse(body));
  assert.deepEqual(
    messages.map((message) => message.text),
    ["Approval needed: Bash, for sam", "Approved with an edit by ann: Bash, for sam"],
  );
  for (const { blocks } of messages) {
    const marked = blocks.filter((block) => block.text.type !== "plain_text").map((block) => block.text.text);
    assert.deepEqual(marked, [`<${opened.data.url}|Open the ask>`]);
    assert.ok(blocks.every((block) => block.text.text.length <= 3000));
  }
  assert.match(messages[0].blocks[1].text.text, /<!channel>.*\\u202e.*cut; open the ask/);
  assert.ok(opened.data.url.startsWith("http://127.0.0.1:1/gate/") && opened.data.url.endsWith(id));
});

test("copies send each notice once, and one that is refused holds up no other", async (t) => {
  const { server, copy, heard, receiver, tokens, errors, open } = await inProcess(t, ({ body }) =>
    body.includes("poison") ? 400 : 200,
  );
  await open(tokens.samsAgent, "Bash", { args: { command: "poison" } });
  const asks = await Promise.all(Array.from({ length: 40 }, () => open(tokens.samsAgent, "Bash")));
  await Promise.all([server, copy(), copy()].map((it) => it.notify()));
  assert.deepEqual(eventsIn(heard("/hook")).sort(), asks.map(({ id }) => `ask.opened ${id}`).sort());
  assert.match(errors.join(), /will be tried again: it answered 400/);
  assert.doesNotMatch(errors.join(), /hidden/);
  receiver.answer = () => 200;
  await until(() => server.notify().then(() => heard("/hook").length === 41));
});

test("no notice is lost when the receiver is down, or the server is killed as it sends", async (t) => {
  const [{ db, tokens }, receiver] = [await newTeam(t), await startReceiver(t, () => 302)];
  const start = () =>
    startServer(t, db, ["--rules", RULES_FILE, "--webhook", receiver.url], { GATEWRIGHT_WEBHOOK_SECRET: SECRET });
  const first = await start();
  const { ask, open } = clientOf(first.url);
  const ids = [(await open(tokens.samsAgent, "Bash")).id, (await open(tokens.samsAgent, "Bash")).id];
  for (const id of ids) await ask(tokens.ann, "decide", { id, allow: true });
  await until(() => receiver.tried.length > 0);
  const count = receiver.tried.length;
  receiver.answer = () => undefined;
  await until(() => receiver.tried.length > count);
  await first.stop("SIGKILL");

  receiver.answer = () => 200;
  await start();
  await until(() => receiver.accepted.length === 4);
  for (const id of ids) {
    const events = eventsIn(receiver.accepted).filter((it) => it.endsWith(id));
    assert.deepEqual(events, [`ask.opened ${id}`, `ask.settled ${id}`]);
  }
  assert.equal(new Set(receiver.tried.map(({ headers }) => headers["webhook-id"])).size, 4);
  assert.ok(receiver.tried.every(({ path }) => path === "/"));
});

test("a webhook needs a secret, and TLS beyond loopback", () => {
  const serve = (...flags) =>
    command(["serve", "--db", join(tempFolder(), "a.db"), "--rules", RULES_FILE, ...flags]).stderr;
  assert.match(serve("--webhook", "http://127.0.0.1:1/"), /GATEWRIGHT_WEBHOOK_SECRET must be whsec_/);
  assert.match(serve("--slack", "http://hooks.invalid/T0/secret"), /^gatewright: --slack must be https/);
});
