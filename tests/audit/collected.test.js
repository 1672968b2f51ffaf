// Logs as they are collected, and records where nobody said to look.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { test } from "node:test";
import { auditLog } from "gatewright";
import { cri, docker, journal, LINE_FOR_LINE, OTHER_LAYOUTS } from "../support/collectors.js";
import { ROOT, seeded } from "../support/index.js";
import { inChunks } from "../support/mutate.js";

const LINES = readFileSync(`${ROOT}examples/logs/defects.jsonl`, "utf8").trimEnd().split("\n");
const [GOOD, BAD] = [{ disposition: { kind: "allowed" } }, { disposition: { kind: "denied" } }];
const json = (...values) => values.map((value) => `${JSON.stringify(value)}\n`).join("");
const withoutLines = (report) => ({ ...report, findings: report.findings.map(({ issues }) => issues) });
const counts = ({ records, defective, malformed, skipped }) => [records, defective, malformed, skipped];
const clean = await auditLog(LINES.join("\n"));

for (const [name, collect] of Object.entries({ ...LINE_FOR_LINE, ...OTHER_LAYOUTS })) {
  test(`${name}: the same report as the clean log, wherever it is cut`, async () => {
    const [bytes, random] = [Buffer.from(collect(LINES)), seeded(1)];
    const report = await auditLog(bytes);
    if (name in LINE_FOR_LINE) assert.deepEqual(report, clean);
    else assert.deepEqual(withoutLines(report), withoutLines(clean));
    assert.deepEqual(await auditLog(inChunks(bytes, () => 1 + random.below(90))), report);
  });

  test(`${name}: onRecords gives each record's JSON, or where it is`, async () => {
    const [bytes, found] = [Buffer.from(collect(LINES)), []];
    await auditLog(bytes, { onRecords: (batch) => found.push(...batch) });
    const values = found.map(
      ({ text, holder, ...own }) => text ?? `${bytes.subarray((holder ?? own).start, (holder ?? own).end)}`,
    );
    assert.deepEqual(values, LINES.slice(1, -1));
  });
}

test("the parts of two streams may come in turn, and a line that never ends is cut off", async () => {
  for (const collect of [docker, cri]) {
    const [out, err] = [
      [BAD, "stdout"],
      [GOOD, "stderr"],
    ].map(([it, stream]) => collect([JSON.stringify(it)], 18, stream).split(/(?<=\n)/));
    const report = await auditLog([out[0], err[0], out[1], err[1], out[0]].join(""));
    assert.deepEqual(counts(report), [2, 1, 1, 0]);
    assert.deepEqual(
      report.findings.map(({ line }) => line),
      [1, 5],
    );
  }
});

test("a pretty-printed document, text and an array are in a container's log what they are in a file", async () => {
  const text = `${JSON.stringify(BAD, null, 2)}\nStarting up\n\n{\n  "a": 1,\n${json([GOOD, BAD])}`;
  for (const collect of [docker, cri]) {
    const report = await auditLog(collect(text.trimEnd().split("\n")));
    assert.deepEqual(
      [counts(report), report.findings.map(({ line }) => line)],
      [
        [3, 2, 2, 0],
        [1, 6, 8, 10],
      ],
    );
  }
});

test("a line of endless parts is one finding", async () => {
  async function* parts() {
    const part = Buffer.from(cri(["x".repeat(2 ** 20 + 1)], 2 ** 20).split(/(?<=\n)/)[0]);
    for (let count = 0; count < 70; count++) yield part;
    yield cri(["end", JSON.stringify(GOOD)]);
  }
  const report = await auditLog(parts());
  assert.deepEqual(
    [counts(report), report.findings[0].issues[0].message],
    [[1, 0, 1, 0], "longer than the limit of 64 MiB"],
  );
});

test("a program's own message, log or body is still only skipped", async () => {
  const own = json(
    { level: "info", message: "{oops", timestamp: 1 },
    { timestamp: 1, message: "started" },
    { timestamp: 1, message: '{"a":1} was sent' },
    { type: "tool_output", stream: "stdout", log: "compiling\n" },
    { file: { disposition: { type: "attachment" } } },
    { log: "x", stream: "events" },
    { id: 1, run: 2, revision: 3, body: "text" },
    { events: [{ message: "hello" }] },
    { headers: { disposition: "attachment" }, trade: { settlement: "T+2" } },
    { timestamp: 1, ingestionTime: 1, message: "END RequestId: 8f5e" },
  );
  const report = await auditLog(own);
  assert.deepEqual([counts(report), report.elsewhere], [[0, 0, 0, 9], undefined]);
});

test("NULs that no record follows are lost data", async () => {
  assert.deepEqual(counts(await auditLog(`${json(GOOD)}\0\0\0\n${json(GOOD)}\0\0`)), [2, 0, 2, 0]);
});

test("a dump of the table, of either version, has its records screened", async () => {
  for (const fixture of ["rows-2", "89c49f0"]) {
    const database = new DatabaseSync(":memory:");
    database.exec(readFileSync(`${ROOT}tests/fixtures/${fixture}/approvals.sql`, "utf8"));
    const spoil = (row) => ({ ...row, body: row.body.replace("human_allowed", "human_refused") });
    const rows = database.prepare("SELECT * FROM gatewright_approvals").all().map(spoil);
    const report = await auditLog(json(...rows));
    assert.deepEqual(report, await auditLog(json(...rows.map(({ body }) => JSON.parse(body).record ?? {}))));
    assert.ok(report.byCode.I4 > 0);
    assert.match(
      (await auditLog(json(rows[0]).replaceAll("\\", "\\\\"))).findings[0].issues[0].message,
      /COPY.*psql -At/,
    );
    assert.equal((await auditLog(json({ ...rows[0], body: rows[0].body.slice(0, 30) }))).malformed, 1);
  }
});

test("records in skipped values are counted apart, and the advice reads every one", async () => {
  const cases = [
    [[{ record: { gate: GOOD } }, { record: { gate: BAD } }], "record.gate", "record.gate"],
    [[{ a: [{ b: GOOD }, { b: BAD }] }], "a.b", "a.b"],
    [[{ "otel.record": GOOD }, { "otel.record": BAD }], "otel.record", "otel.record"],
    [[{ gate: GOOD }, { level: 30, msg: json({ gate: BAD }) }], "msg.gate", ".."],
    [
      [
        { level: 30, msg: json({ gate: GOOD }) },
        { level: 30, msg: `INFO ${json(BAD)}` },
      ],
      "msg",
      "msg",
    ],
    [[{ level: 30, out: `ended {oops ${json(GOOD)}2026-01-05T09:00:00Z stdout F ${json(BAD)}` }], "out", "out"],
    [[GOOD, { id: 1, run: "", revision: 1, body: json({ other: BAD }) }], "other", "other"],
    [[GOOD, { events: [{ id: 1, message: '{"a":1}' }], record: BAD }], "record", "record"],
    [[GOOD, JSON.stringify(BAD)], "..", ".."],
    [[{ calls: { c1: GOOD, c2: BAD } }], "calls.c2", ".."],
    [[GOOD, { "": BAD }], "..", ".."],
    [[[[GOOD, BAD]]], "..", ".."],
  ];
  for (const [values, path, at] of cases) {
    const { elsewhere, defective } = await auditLog(json(...values));
    assert.partialDeepStrictEqual(
      { ...elsewhere, read: defective },
      { defective: 1, line: values.length, path, at, read: 0 },
    );
    const advised = await auditLog(json(...values), { at });
    assert.deepEqual([counts(advised), advised.elsewhere], [[2, 1, 0, 0], undefined], at);
  }
  assert.equal((await auditLog(json({ record: { gate: BAD } }), { at: "record" })).defective, 1);
  assert.equal((await auditLog(json({ a: BAD }).replace("disp", "\\u0064isp"))).elsewhere.defective, 1);
});

test("onMalformed gets every malformed line, with no finding kept", async () => {
  const lines = [];
  await auditLog(`${json(BAD)}oops\n{"a`, { maxFindings: 0, onMalformed: (batch) => lines.push(...batch) });
  assert.deepEqual(
    lines.map(({ line, start, message }) => [line, start, message.slice(0, 7)]),
    [
      [2, 34, "not JSO"],
      [3, 39, "cut off"],
    ],
  );
});

test("a cross-check finds a call that was allowed twice or ended in two ways", async () => {
  const denied = (deniedBy) => ({ disposition: { kind: "denied", deniedBy } });
  const call = (runId, callId, gate) => ({ runId, callId, gate });
  const log = json(
    ...[call("r", "1", GOOD), call("s", "1", GOOD), call("r1", "", GOOD), call("r", "1", GOOD)],
    ...[denied("hook"), denied("hook"), denied("org"), GOOD, GOOD].map((gate) => call("r", "2", gate)),
    { id: "x", run: "y", revision: 1, body: JSON.stringify({ record: call("s", "1", GOOD) }) },
    GOOD,
  );
  assert.equal((await auditLog(log)).defective, 0);
  const { findings, calls } = await auditLog(log, { crossCheck: true });
  assert.deepEqual(
    findings.flatMap(({ line, issues }) =>
      issues.map(({ code, message }) => `${line} ${code} ${message.match(/\d+$/)}`),
    ),
    ["4 C1 1", "7 C2 5", "8 C2 5", "9 C1 8", "10 C1 2"],
  );
  assert.deepEqual(calls, { distinct: 4, unnamed: 1 });
});

test("a cross-check takes each id from as far out as it must", async () => {
  const inner = (runId) => ({ runId, event: { callId: "1", outcome: GOOD } });
  assert.equal(
    (await auditLog(json(inner("a"), inner("b"), inner("a")), { at: "event.outcome", crossCheck: true })).defective,
    1,
  );
  assert.equal(
    (await auditLog(json({ callId: "1", outcome: GOOD }).repeat(2), { at: "..", crossCheck: true })).defective,
    1,
  );
});

test("with no newlines, text and a cut-off line swallow nothing after them", async () => {
  const lines = ["Starting", `INFO ${JSON.stringify(GOOD)}`, '{"dispo', JSON.stringify(BAD), "Done"];
  const report = await auditLog(json(...lines.map((log) => ({ log, stream: "stdout" }))));
  assert.deepEqual(
    [counts(report), report.findings.map(({ line }) => line)],
    [
      [2, 1, 3, 0],
      [1, 3, 4, 5],
    ],
  );
});

test("a journal's sentences are skipped, a message that was left out is named, and `at` still leads into it", async () => {
  const pretty = JSON.stringify(BAD, null, 2).split("\n");
  const lines = ["Started agent.service.", JSON.stringify({ gate: GOOD }), ...pretty, "Stopped agent.service."];
  assert.deepEqual(counts(await auditLog(journal(lines))), [2, 1, 0, 2]);
  assert.deepEqual(counts(await auditLog(journal(lines.slice(0, 2)), { at: "MESSAGE" })), [1, 0, 0, 1]);
  const { findings } = await auditLog(journal(["over 4,096 bytes"], 100, () => null));
  assert.match(findings[0].issues[0].message, /journalctl left this long message out; run it with --all/);
});
