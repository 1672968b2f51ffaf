// The `approvals` commands, on each database and through a server.

import assert from "node:assert/strict";
import { join } from "node:path";
import { describe, test } from "node:test";
import { auditLog, createApprovalGate, withoutSecrets } from "gatewright";
import { createInboxHandler } from "gatewright/inbox";
import { DATABASES } from "../support/databases.js";
import { tempFolder } from "../support/index.js";
import { fillStore } from "../support/stories.js";
import { writeFiles } from "../support/tools.js";
import { command, newTeam, startServer } from "./support.js";

const said = ({ status, stdout, stderr }) => `${status} ${stdout}${stderr}`;
const linesOf = ({ stdout }) =>
  stdout
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** `as` runs a command as a person, and `read` one that needs no name. */
async function openStore(t, database, isServed) {
  const { address, stop } = await DATABASES[database]();
  const { store, tokens } = await newTeam(t, address);
  // The server sweeps as it starts, which would settle the overdue ask.
  const server = isServed && (await startServer(t, address));
  t.after(stop);
  const run = (name, args) =>
    command(["approvals", ...args, ...(server ? ["--gate", server.url] : ["--db", address])], tokens[name]);
  return {
    ...(await fillStore(store)),
    read: (...args) => run("ann", args),
    as: (name, ...args) => run(name, server ? args : [...args, "--as", name]),
  };
}

for (const [name, database, isServed] of [
  ["SQLite", "SQLite", false],
  ["PostgreSQL", "PostgreSQL", false],
  ["a server", "SQLite", true],
]) {
  describe(`on ${name}`, () => {
    test("each listing obeys each filter, and tells who answered, with their notes and edits", async (t) => {
      const { read, ids } = await openStore(t, database, isServed);
      const calls = (...args) => linesOf(read(...args, "--json")).map(({ callId }) => callId);
      assert.deepEqual(calls("list", "--since", "1d"), ["half", "pending"]);
      assert.deepEqual(calls("list", "--status", "succeeded"), ["succeeded", "edited"]);
      assert.deepEqual(calls("list", "--status", "pending", "--tool", "push", "--run", "run"), ["pending"]);
      assert.deepEqual(calls("list", "--since", "2999-01-01"), []);
      assert.deepEqual(calls("history", "--since", "2020-01-01 09:30", "--limit", "2"), ["pending", "half"]);
      assert.deepEqual(calls("export", "--status", "expired", "--since", "0.5h"), ["expired"]);

      const edit = /- +\| line 111 of the file\n *\+ +\| line 111 of the edit\n/;
      const answers =
        /approved by: ann .* at \d{4}-.*\n +note: first look\n *approved by: bob .*\n +note:\n +\| second look\n +\| in two lines/;
      const [history, shown, list] = [read("history"), read("show", ids.edited.slice(0, 8)), read("list")];
      for (const pattern of [edit, answers]) {
        assert.match(history.stdout, pattern);
        assert.match(shown.stdout, pattern);
      }
      assert.match(history.stdout, /succeeded +write {2}\(ann, bob\) .* on staging, for sam\n/);
      assert.match(
        history.stdout,
        /refused by: bob .*\n +note: not on a Friday.*revoked by: cy [^\n]*\n +note: wrong branch/s,
      );
      assert.match(
        shown.stdout,
        /server: staging.*finished: \d{4}-.*arguments: .*\| line 120 .*edited to: .*\| line 120 /s,
      );
      assert.match(list.stdout, /write {2}1\/2 .*approved by: ann.*note: only line 111/s);
      assert.match(list.stdout, edit);
      assert.doesNotMatch(shown.stdout, /inputSchema/);

      const exported = read("export");
      const open = linesOf(exported).filter(({ gate }) => gate === undefined);
      assert.partialDeepStrictEqual(open, [
        { callId: "pending", status: "pending" },
        { callId: "half", status: "pending", approvedBy: [{ approver: "ann" }] },
        { callId: "expired", status: "expired" },
      ]);
      assert.partialDeepStrictEqual(await auditLog(exported.stdout), { records: 8, clean: 8, findings: [] });
    });

    test("an approval that a refusal overruled is still told, with its note", async (t) => {
      const { as, read, ids } = await openStore(t, database, isServed);
      assert.equal(as("bob", "deny", ids.half, "--note", "too risky").status, 0);
      const answers = /approved by: ann .*note: only line 111\n +with an edit.*refused by: bob .*note: too risky/s;
      assert.match(read("show", ids.half).stdout, answers);
      assert.match(read("history", "--status", "denied").stdout, /denied +write {2}\(bob\)/);
    });

    test("a decision that changes nothing exits with 1, and says why", async (t) => {
      const { as, read, ids, gate } = await openStore(t, database, isServed);
      for (const [person, action, call, why] of [
        ["bob", "revoke", "revoked", "the approval was already revoked by cy"],
        ["cy", "revoke", "revoked", "the approval was already revoked by cy"],
        ["bob", "revoke", "failed", "the call had already started"],
        ["bob", "revoke", "denied", "the call is denied, as decided by bob"],
        ["bob", "approve", "approved", "the call is approved, as decided by ann"],
        ["bob", "deny", "approved", "the call is approved, as decided by ann; revoke withdraws"],
        ["bob", "deny", "expired", "the ask had expired"],
        ["bob", "approve", "expired", "the ask had expired"],
        ["sam", "approve", "pending", "a requester can't approve their own call"],
      ]) {
        assert.match(said(as(person, action, ids[call])), new RegExp(`^1 .*did not count: .*${why}`, "s"));
      }
      const editId = () => /with the edit (\w+):/.exec(read("show", ids.half).stdout)[1];
      const first = editId();
      assert.match(
        said(as("ann", "approve", ids.half, "--edit", first)),
        /^1 .*note: only line 111.*ann had already approved it/s,
      );
      const [{ args }] = (await gate.get(ids.half)).ask.approvedBy;
      const later = { ...args, content: `${args.content}and more` };
      await gate.decide(ids.half, { decidedBy: "person", approver: "ann", allow: true, args: later });
      assert.match(said(as("bob", "approve", ids.half, "--edit", first)), /^2 .*has no edit .* may have been replaced/);
      assert.match(said(as("cy", "approve", ids.half)), /^0 .* 1\/2 .*add --edit with the id/s);
      assert.match(
        said(as("bob", "approve", ids.half, "--edit", editId())),
        /^0 .*approved +write {2}\(ann, bob\).*approved by: cy [^\n]*which went unused/s,
      );
      assert.match((await gate.get(ids.half)).record.approvedArgs.content, /line 111 of the edit/);
      assert.match(said(as("cy", "revoke", ids.half)), /^0 .*revoked by: cy/s);
      assert.match(said(as("cy", "revoke", ids.pending, "--note", "no")), /^0 .*refused by: cy.*note: no/s);
    });
  });
}

test("an approval that the policy denies says so", async (t) => {
  const { as, ids } = await openStore(t, "SQLite", false);
  const folder = writeFiles(tempFolder(), {
    "policy.mjs": 'export default () => ({ verdict: "deny", reason: "frozen" });',
  });
  assert.match(
    said(as("ann", "approve", ids.pending, "--policy", join(folder, "policy.mjs"))),
    /^1 .*the policy denied it: frozen/s,
  );
});

test("a flag that a command has no use for, or a wrong value, is refused", async (t) => {
  const { read } = await openStore(t, "SQLite", false);
  for (const [args, why] of [
    ["list --note x", "list takes no --note, which is for approve, deny, revoke"],
    ["history --as ann", "history takes no --as"],
    ["export --before 1d", "export takes no --before"],
    ["show 1 --limit 1", "show takes no --limit"],
    ["approve 1 --tool push", "approve takes no --tool"],
    ["deny 1 --rules rules.json", "deny takes no --rules"],
    ["sweep --note x", "sweep takes no --note"],
    ["prune", "prune needs --before"],
    ["history --status failed --status denied", "--status can be given only once"],
    ["list --status open", "--status must be"],
    ["list --since yesterday", "--since must be a date such as"],
    ["history --since 2026-02-31", "--since must be a date such as"],
    ["prune --before 2026-12-25T25:00", "--before must be a date such as"],
  ]) {
    assert.match(said(read(...args.split(" "))), new RegExp(`^2 gatewright: ${why}`));
  }
  for (const date of ["2020-03-04T05:06", "2020-03-04 05:06:00 UTC", "2020-03-04T07:06:00.000+02:00"]) {
    assert.match(read("prune", "--before", date).stdout, /before 2020-03-04T05:06:00Z/);
  }
});

test("an edit doesn't show the secrets that its original masks, on the command line or in the inbox", async (t) => {
  const { address, stop } = await DATABASES.SQLite();
  const { store } = await newTeam(t, address);
  t.after(stop);
  const kept = { n: 1, password: "***", url: "postgres://me:***@db/a", text: "a *** b" };
  const gate = createApprovalGate({ store, keepArgs: () => kept });
  const args = { ...kept, password: "hunter2", url: "postgres://me:hunter2@db/a" };
  const { id } = await gate.park({ runId: "run", callId: "call", tool: "query", args });
  const edit = { ...args, n: 2, text: "a *** c b" };
  await gate.decide(id, { decidedBy: "person", approver: "ann", allow: true, args: edit });
  const inbox = createInboxHandler({ gate, authenticate: () => "ann" });
  const headers = { "x-gatewright-inbox": "1" };
  const served = (query) => inbox(new Request(`https://app.example/?${query}`, { headers })).then((it) => it.text());
  const printed = (...words) => command(["approvals", ...words, "--db", address]).stdout;
  const pages = [await served(`inbox=call&id=${id}`), await served("inbox=history")];
  const listings = [printed("history"), printed("history", "--json"), printed("list", "--status=approved", "--json")];
  for (const shown of [printed("show", id), printed("export"), ...listings, ...pages]) {
    assert.match(shown, /a \*\*\* c b/);
    assert.doesNotMatch(shown, /hunter2/);
  }
  assert.deepEqual(JSON.parse(printed("show", id, "--json")).record.approvedArgs, edit);
});

test("an export has no secret of an open ask, nor one that an approver typed", async (t) => {
  const { address, stop } = await DATABASES.SQLite();
  const { store } = await newTeam(t, address);
  t.after(stop);
  const gate = createApprovalGate({ store, policy: ({ args }) => ({ verdict: "ask", approvals: args.people }) });
  for (const people of [1, 2]) {
    const args = { people, password: "hunter2" };
    const { id } = await gate.park({ runId: "run", callId: `for ${people}`, tool: "query", args });
    await gate.decide(id, {
      decidedBy: "person",
      approver: "ann",
      allow: true,
      args: { ...args, api_key: "typed-in" },
    });
  }
  const exported = command(["approvals", "export", "--tool=query", "--db", address]);
  const [open, approved] = linesOf(exported);
  assert.deepEqual(open.args, { people: 2, password: "***" });
  assert.deepEqual(open.approvedBy[0].args, { people: 2, password: "***", api_key: "***" });
  assert.deepEqual(approved.approvedArgs, { people: 1, password: "***", api_key: "***" });
  assert.doesNotMatch(exported.stdout, /hunter2|typed-in/);
  assert.match(command(["approvals", "show", open.id, "--db", address]).stdout, /hunter2/);
});

test("a secret stays masked in a text that was edited, and an edit of only a secret says so", async (t) => {
  const { address, stop } = await DATABASES.SQLite();
  const { store } = await newTeam(t, address);
  t.after(stop);
  const gate = createApprovalGate({ store, keepArgs: withoutSecrets });
  const inbox = createInboxHandler({ gate, authenticate: () => "ann" });
  const headers = { "x-gatewright-inbox": "1" };
  const served = (query) => inbox(new Request(`https://app.example/?${query}`, { headers })).then((it) => it.text());
  const printed = (...words) => command(["approvals", ...words, "--db", address]).stdout;
  const text = "API_KEY=hunter2\nPORT=80\n";
  const ids = [];
  for (const edited of [text.replace("80", "443"), text.replace("hunter2", "hunter3")]) {
    const { id } = await gate.park({ runId: "run", callId: `${ids.length}`, tool: "write", args: { text } });
    await gate.decide(id, { decidedBy: "person", approver: "ann", allow: true, args: { text: edited } });
    assert.doesNotMatch(await served(`inbox=call&id=${id}`), /hunter/);
    ids.push(id);
  }
  for (const shown of [printed("history"), printed("export"), await served("inbox=history")]) {
    assert.doesNotMatch(shown, /hunter/);
  }
  assert.match(printed("show", ids[0]), /\n {7}\| API_KEY=\*\*\*\n {2}- +\| PORT=80\n {2}\+ +\| PORT=443/);
  assert.match(printed("show", ids[1]), /edit: The edit changes only a value that is masked here/);
});

test("show spells out what passes for a space, and history traces an approval for a run", async (t) => {
  const { address, stop } = await DATABASES.SQLite();
  const { store } = await newTeam(t, address);
  t.after(stop);
  const gate = createApprovalGate({ store, keepArgs: true });
  const call = { runId: "run", callId: "first", tool: "shell", args: { command: "rm\u00a0a\u3164b\ufe0f\u2800" } };
  const { id } = await gate.park(call);
  const printed = (...words) => command(["approvals", ...words, "--db", address]).stdout;
  assert.ok(printed("show", id).includes(String.raw`rm\u00a0a\u3164b\ufe0f\u2800`));
  await gate.decide(id, { decidedBy: "person", approver: "ann", allow: true, remember: "run" });
  await gate.park({ ...call, callId: "second" });
  const trail = new RegExp(
    `allowed by the approval of: ${id.slice(0, 10)}\\n.*remembered: for the rest of the run`,
    "s",
  );
  assert.match(printed("history", "--tool=shell"), trail);
});
