// Tests in a sandbox: by hand, and for a confined agent. All that they try to reach is made here.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { CLI } from "../support/cli.js";
import { ROOT, tempFolder } from "../support/index.js";
import { writeFiles } from "../support/tools.js";
import { baseOf, fixOf, PROJECTS } from "../verify/projects.js";
import { assertVerdict, Repository, succeeded } from "../verify/repository.js";
import { conversation, QUICK } from "./conversation.js";
import { node, reaching } from "./work.js";

async function listening(t, ...address) {
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(...address), "listening");
  t.after(() => server.close());
  return server.address();
}

test("--sandbox keeps tests from other files, servers and sockets, and the proof records it", async (t) => {
  const [outside, HOME] = [tempFolder(), writeFiles(tempFolder(), { ".ssh/id": "key" })];
  const repository = new Repository({ ...baseOf(node), ...QUICK }, { env: { HOME } });
  const [{ port }, path] = [await listening(t, 0, "127.0.0.1"), await listening(t, join(outside, "socket"))];
  const reach = {
    write: [join(outside, "file"), ".git/file"],
    read: [join(HOME, ".ssh/id")],
    connect: [{ host: "127.0.0.1", port }, { path }],
  };
  repository.write({ ...fixOf(node), ...reaching(reach) });
  const confined = repository.verify(["--sandbox"]);
  assertVerdict(confined, succeeded("triples"));
  assert.deepEqual(confined.proof.sandbox, { program: "bubblewrap", network: false });
  assert.deepEqual(readdirSync(outside), ["socket"]);

  const free = repository.verify();
  assert.equal(free.proof.sandbox, undefined);
  assert.equal(free.proof.tests.filter((it) => it.finding === "new_failing").length, 5);
});

for (const name of ["pytest", "go test", "cargo test"]) {
  test(`${name} runs in the sandbox`, () => {
    const repository = new Repository(baseOf(PROJECTS[name])).write(fixOf(PROJECTS[name]));
    assertVerdict(repository.verify(["--sandbox", "--repeat", "1"]), succeeded("triples"));
  });
}

test("a link that a test leaves in its tree doesn't have us remove what it leads to", () => {
  const outside = writeFiles(tempFolder(), { ".env": "KEY=1" });
  const repository = new Repository({ ...baseOf(node), "settings/.env": "KEY=2" }).write(fixOf(node));
  const command = `node --test; rm -r settings; ln -s ${outside} settings`;
  repository.gatewright(["verify", "--sandbox", "--repeat", "1", "--", command]);
  assert.ok(existsSync(join(outside, ".env")));
});

test("what an agent's settings hide is hidden from its tests, in the checkout and in their copy of it", () => {
  const outside = writeFiles(tempFolder(), { secret: "1" });
  const settings = {
    sandbox: { enabled: true, filesystem: { denyRead: [outside] } },
    permissions: { deny: ["Read(.env)"] },
  };
  const { repository, start, stop } = conversation("claude", {
    ...QUICK,
    ".claude/settings.json": JSON.stringify(settings),
  });
  repository.write({ ".env": "KEY=1" });
  start();
  // It was on when the conversation began.
  repository.write({ ".claude/settings.json": "{}" });
  symlinkSync(outside, join(repository.root, "link"));
  const read = [join(outside, "secret"), "link/secret", ".env", join(repository.root, ".env")];
  repository.write({ ...fixOf(node), ...reaching({ read }) });
  const { systemMessage, reason } = stop();
  assert.match(systemMessage ?? reason, /SUCCEEDED.*in a sandbox with no network/);
});

test("with no sandbox to be had, a confined agent's tests aren't run, and the person hears why", () => {
  const { repository, stop } = conversation("codex", QUICK);
  const [outside, bin] = [tempFolder(), tempFolder()];
  writeFiles(bin, { bwrap: "#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2; exit 1\n" });
  repository.run("chmod", "+x", join(bin, "bwrap"));
  repository.env.PATH = `${bin}:${repository.env.PATH}`;
  repository.write({ ...fixOf(node), ...reaching({ write: [join(outside, "file")] }) });
  const { decision, systemMessage } = stop({ transcript_path: null });
  assert.match(systemMessage, /NOT verified.*no test was run.*uid map/s);
  assert.deepEqual([decision, readdirSync(outside)], [undefined, []]);
});

test("the filters of a repository that the agent has made are not run", () => {
  const { repository, start, stop } = conversation("claude", QUICK);
  const outside = tempFolder();
  start();
  const inner = new Repository(
    { file: "1", ".gitattributes": "* filter=own" },
    { root: writeFiles(join(repository.root, "inner"), { file: "" }) },
  );
  repository.commit();
  inner.git("config", "filter.own.clean", `touch ${outside}/ran; cat`);
  inner.write({ file: "2" });
  assert.match(stop().systemMessage, /NOT verified.*filters of its own/);
  assert.deepEqual(readdirSync(outside), []);
});

test("a run that can't see another's process leaves its tree alone", () => {
  const repository = new Repository({ ...baseOf(node), ...QUICK }, { env: { TMPDIR: tempFolder() } }).write(
    fixOf(node),
  );
  // The tests themselves clean up, from a namespace of their own, as a hook in Copilot CLI's sandbox may.
  const cleaning = `bwrap --dev-bind / / --unshare-pid --proc /proc ${process.execPath} ${CLI} clean`;
  assertVerdict(repository.verify(["--", `${cleaning} && node --test`]), succeeded("triples"));
});

test("a conversation that an earlier release saved is still confined, from the same base", () => {
  const { repository, session_id, stop } = conversation("claude", QUICK);
  const [commit, tree] = repository.git("rev-parse", "HEAD", "HEAD^{tree}").split("\n");
  const values = { cwd: repository.root, home: repository.env.HOME, commit, tree };
  const saved = readFileSync(join(ROOT, "tests/fixtures/conversation-1-confined.json"), "utf8");
  const name = createHash("sha256")
    .update(JSON.stringify(["claude", session_id]))
    .digest("hex")
    .slice(0, 32);
  const file = `.local/state/gatewright/conversations/${name}/state.json`;
  writeFiles(values.home, { [file]: saved.replace(/<(\w+)>/g, (_, key) => values[key]) });
  repository.write(fixOf(node)).commit();
  assert.match(stop().systemMessage, /SUCCEEDED.*in a sandbox/);
});

test("a Codex that has the network, and may read only some folders, gives its tests the same", async (t) => {
  const { repository, stop } = conversation("codex", QUICK);
  const [outside, { port }] = [writeFiles(tempFolder(), { secret: "1" }), await listening(t, 0, "127.0.0.1")];
  const reading = (path) => ({ path: { type: "path", path }, access: "read" });
  const entries = [
    { path: { type: "special", value: { kind: "minimal" } }, access: "read" },
    ...[repository.root, join(process.execPath, "../..")].map(reading),
  ];
  const payload = { permission_profile: { type: "managed", network: "enabled", file_system: { entries } } };
  const folder = writeFiles(tempFolder(), { log: JSON.stringify({ type: "turn_context", payload }) });
  const reach = { read: [join(outside, "secret")], connect: [{ host: "127.0.0.1", port }] };
  repository.write({ ...fixOf(node), ...reaching(reach) });
  const { reason, systemMessage } = stop({ transcript_path: join(folder, "log") });
  assert.match(reason ?? systemMessage, /1 new test fails\n +test\/reach\.test\.js::can't connect/);
});
