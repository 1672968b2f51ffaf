import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { test } from "node:test";
import { auditLog, createApprovalGate } from "gatewright";
import { createSqliteStore } from "gatewright/sql";
import { CALL, call } from "../support/approvals.js";
import { CLI } from "../support/cli.js";
import { ROOT } from "../support/index.js";
import { newStore } from "./support.js";

const linesOf = ({ stdout }) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

function ownGate(options) {
  const store = newStore();
  mkdirSync(dirname(store.db));
  const database = new DatabaseSync(store.db);
  database.exec("PRAGMA synchronous = OFF");
  return { ...store, database, gate: createApprovalGate({ store: createSqliteStore(database), ...options }) };
}

test("it answers any gate's asks by the start of their ids, and says when it came too late", async () => {
  const { gate, approvals } = ownGate({ policy: () => ({ verdict: "ask", approvals: 2, rule: "large" }) });
  const id = (await gate.park({ ...CALL, requester: "cy" })).id.slice(0, 5).toUpperCase();
  const said = (...args) => {
    const { status, stdout, stderr } = approvals(...args);
    return `${status} ${stdout}${stderr}`;
  };
  assert.match(said("list"), /^0 [0-9a-f]{10} .* delete {2}0\/2 {2}\{"path":"a.txt"\}/);
  assert.match(said("approve", id, "--as", "cy"), /^1 .*own call/s);
  assert.match(said("approve", id, "--as", "ann"), /^0 .*1\/2.*More people/s);
  assert.match(
    said("show", id),
    /requester: cy \(only typed\)\nrule: large\napprovals needed: 2\napproved by: ann.*"path": "a.txt"/s,
  );
  assert.match(said("approve", id, "--as", "bob", "--note", "checked"), /^0 .*approved/);
  assert.match(said("deny", id, "--as", "dee"), /^1 .*did not count: the call is approved, as decided by ann, bob/s);
  assert.match(said("revoke", id, "--as", "dee"), /^0 .*revoked/);
  assert.match(said("list"), /^0 No ask is open/);
  assert.match(said("show", "' OR 1 --"), /^2 .*no call's id starts with/);
});

test("listings page through all, an ambiguous id is refused, and export is a clean log", async () => {
  const { gate, approvals, db } = ownGate({ policy: ({ callId }) => (callId % 2 ? "ask" : "allow") });
  for (let index = 0; index < 900; index++)
    await (index % 2 ? gate.park(call(`${index}`)) : gate.execute(call(`${index}`), String));
  assert.deepEqual(
    linesOf(approvals("list", "--json")).map(({ callId }) => Number(callId)),
    Array.from({ length: 450 }, (_, index) => 2 * index + 1),
  );
  assert.equal(linesOf(approvals("history", "--json")).length, 100);
  assert.deepEqual(
    linesOf(approvals("history", "--json", "--status", "succeeded", "--since", "1h", "--limit", "2")).map(
      ({ callId }) => callId,
    ),
    ["898", "896"],
  );
  assert.match(approvals("approve", "a").stderr, /more than one/);
  assert.partialDeepStrictEqual(await auditLog(approvals("export").stdout), { records: 450, clean: 450, skipped: 450 });
  const piped = spawnSync("bash", [
    "-o",
    "pipefail",
    "-c",
    '"$0" "$1" approvals export --db "$2" | head -1',
    process.execPath,
    CLI,
    db,
  ]);
  assert.deepEqual([piped.status, JSON.parse(piped.stdout).status], [0, "pending"]);
});

test("a model's text stays text on the terminal, and a damaged row is told of", async () => {
  const { gate, approvals, database } = ownGate();
  const hostile = "\u001b[2J\u202e\u009b\nstatus: approved";
  const { id } = await gate.park({ ...CALL, tool: hostile, args: { [hostile]: hostile }, requester: hostile });
  for (const args of [["list"], ["history"], ["show", id], ["list", "--json"]]) {
    assert.doesNotMatch(approvals(...args).stdout.replaceAll("\n", " "), /[\p{Cc}\u202e]/u);
    assert.doesNotMatch(approvals(...args).stdout, /^status: approved/m);
  }
  await gate.park(call("other"));
  database.prepare("UPDATE gatewright_approvals SET body = '{' WHERE id = ?").run(id);
  const listed = approvals("list", "--json");
  assert.deepEqual([listed.status, linesOf(listed).length], [2, 1]);
  assert.match(listed.stderr, /damaged/);
});

test("a store that isn't there is not created", () => {
  assert.match(newStore().approvals("list").stderr, /no such file/);
});

test("prune takes the runs of a proxy that never closed them, and no bare number", () => {
  const { database, approvals } = ownGate();
  database.exec(readFileSync(`${ROOT}tests/fixtures/joins-1.sql`, "utf8"));
  assert.match(approvals("prune", "--before", "90").stderr, /upgrading the table.*with a unit/s);
  assert.match(approvals("prune", "--before", "2026-12-01").stdout, /Deleted 0 calls/);
  assert.match(approvals("prune", "--before", "2026-12-28").stdout, /Deleted 1 call, .* before 2026-12-28/);
});
