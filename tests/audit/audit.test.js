import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { Readable } from "node:stream";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { aggregateMissionResults, auditLog } from "gatewright";
import { ROOT, tempFolder } from "../support/index.js";

const sample = (name) => readFileSync(`${ROOT}examples/logs/${name}.jsonl`, "utf8");
const LINES = sample("defects").split("\n").slice(0, -2);
const VALUES = LINES.map(JSON.parse);
const GOOD = '{"disposition":{"kind":"allowed"}}';
const counts = ({ records, defective, malformed, skipped }) => ({ records, defective, malformed, skipped });
const withoutLines = (report) => ({ ...report, findings: report.findings.map(({ issues }) => issues) });
const notJson = ({ findings }) =>
  findings.filter(({ issues }) => issues[0].code === "json").map(({ line, issues }) => `${line}: ${issues[0].message}`);

test("the sample logs are what their script makes: one clean, and one with each code", async () => {
  const folder = tempFolder();
  execFileSync(process.execPath, [`${ROOT}examples/make-logs.js`, folder]);
  for (const name of ["clean", "defects"]) assert.equal(readFileSync(`${folder}/${name}.jsonl`, "utf8"), sample(name));
  const codes = (await auditLog(sample("defects"))).findings.map(({ issues }) => issues[0].code);
  assert.equal(codes.join(" "), "shape word party I1 I2 I3 I4 I5 I6 I7 I8 M1 M2 M3 M4 M5 M6 P1 P2 P3 G1 G2 G3 json");
});

test("the report", async () => {
  const { results, ...missions } = aggregateMissionResults(VALUES.filter((it) => it.missionId).slice(0, 4));
  assert.deepEqual(await auditLog(sample("clean")), {
    records: 22,
    clean: 22,
    defective: 0,
    malformed: 0,
    skipped: 1,
    byCode: {},
    findings: [],
    findingsDropped: 0,
    bySettlementKind: {
      human_allowed: 2,
      human_refused: 1,
      approval_window_expired: 1,
      park_sla_expired: 1,
      blanket_allow_refused: 1,
      policy_allowed: 1,
      task_aborted: 1,
    },
    byParty: { person: 3, policy: 1, engine: 1, host: 1, none: 2 },
    byDeniedBy: { policy: 1, classifier: 1, ask_resolution: 5, read_boundary: 1 },
    byOrigin: { policy: 5, hook: 1, org: 1, write_protection: 1 },
    missions,
  });
  const flood = await auditLog('{"disposition":{"kind":"denied","deniedBy":"mode"}}\nx\n'.repeat(700));
  assert.deepEqual([flood.findings.length, flood.findingsDropped, flood.byCode], [1000, 400, { I8: 700 }]);
});

const pretty = (value, indent = 2) => JSON.stringify(value, null, indent);
const SAME_LOG = {
  "a byte-order mark": `\ufeff${LINES.join("\n")}`,
  "joined files, each with a byte-order mark": LINES.map((line) => `\ufeff${line}\n`).join(""),
  CRLF: `${LINES.join("\r\n")}\r\n`,
  "blank and indented lines": `\n\n${LINES.join("\n \n\t")}\n\n`,
  "jq output": VALUES.map((value) => pretty(value)).join("\n"),
  "pretty documents with tabs, CRLF and nothing between": VALUES.map((it) => pretty(it, "\t"))
    .join("")
    .replaceAll("\n", "\r\n"),
  "one array on one line": JSON.stringify(VALUES),
  "one pretty array": pretty(VALUES),
  "an array a line": LINES.map((line) => `[${line}]\n[]`).join("\n"),
  "spaces after colons": LINES.join("\n").replaceAll('":', '": '),
  "escapes in keys and words": LINES.join("\n").replaceAll("d", "\\u0064"),
  "repeated keys": LINES.join("\n")
    .replaceAll('"gate":', '"gate":{"settlement":1},"gate":')
    .replaceAll('"kind":', '"kind":0,"kind":'),
  "a Blob": new Blob([LINES.join("\n")]),
  "a ReadableStream": new Response(LINES.join("\n")).body,
  "a Node stream of strings": Readable.from(LINES.map((line) => `${line}\n`)),
};

for (const [name, source] of Object.entries(SAME_LOG)) {
  test(`the same report for ${name}`, async () => {
    assert.deepEqual(withoutLines(await auditLog(source)), withoutLines(await auditLog(LINES.join("\n"))));
  });
}

test("a line that isn't JSON is one finding that names its cause, and the next is read as usual", async () => {
  const rows = [
    ["Starting agent", /expected a value at column 1/],
    ["[INFO] starting", /expected a value at column 2/],
    ["[2026-01-05 09:00] starting", /at column 6/],
    ["[ ] 12345", /more text after the value at column 5/],
    ['[] {"disposition":1}', /more text after the value at column 4/],
    ["2026-01-05 starting", /more text after the value/],
    [`${GOOD} # fine`, /more text after the value at column 36/],
    [`${GOOD}\r${GOOD}`, /CR alone/],
    ["{'a': 1}", /key in double quotes/],
    ['{"a":NaN}', /expected a value at column 6/],
    [Buffer.from('{"note":"café"}', "latin1"), /not UTF-8.*Latin-1/],
    ['{\0"\0a\0', /NUL.*UTF-16/],
    ...['{"disposition":{"ki', '{"gate":', '{"a":[', '{"a":1,', "{"].map((line) => [line, /cut off|line 3/]),
  ];
  for (const [line, cause] of rows) {
    const report = await auditLog(new Blob([`${GOOD}\n`, line, `\n${GOOD}\n${GOOD}\n`]));
    assert.deepEqual(counts(report), { records: 3, defective: 0, malformed: 1, skipped: 0 }, String(line));
    assert.match(notJson(report)[0], new RegExp(`^2: .*(${cause.source})`));
  }
  assert.deepEqual(
    notJson(await auditLog(`[INFO] up\n${GOOD}\n{"dispo`)).map((it) => it.slice(0, 10)),
    ["1: not JSO", "3: cut off"],
  );
});

test("a broken document or array item is one finding, and the rest are read", async () => {
  const good = JSON.parse(GOOD);
  const broken = (text) => text.replace('"bad"', "bad");
  const three = [good, { a: { b: "bad" }, ...good }, good];
  for (const [text, finding] of [
    [broken(three.map((it) => pretty(it)).join("\n")), /^6: not JSON: expected a value at line 8, column 10$/],
    [broken(pretty(three)), /^7: .* at line 9/],
    [broken(`[\n${three.map((it) => JSON.stringify(it)).join(",\n")}\n]`), /^3: /],
    [`[${GOOD},${GOOD},]`, /trailing comma/],
    [`[${GOOD}\n${GOOD}]`, /lacks a comma/],
    [`[${GOOD},\n${GOOD}\n`, /^2: cut off: the array that starts on line 1/],
    [`[${GOOD},${GOOD},{"disp`, /cut off/],
  ]) {
    const report = await auditLog(text);
    assert.deepEqual(counts(report), { records: 2, defective: 0, malformed: 1, skipped: 0 }, text);
    assert.match(notJson(report)[0], finding);
  }
});

test("another encoding is refused by name", async () => {
  const utf16 = (text) => Buffer.from(text, "utf16le");
  for (const [bytes, message] of [
    [utf16(`\ufeff${GOOD}`), /UTF-16LE/],
    [utf16(GOOD), /UTF-16LE/],
    [utf16(`\ufeff${GOOD}`).swap16(), /UTF-16BE/],
    [new Uint8Array(Uint32Array.from(`\ufeff${GOOD}`, (it) => it.codePointAt(0)).buffer), /UTF-32/],
    [gzipSync(GOOD), /gzip/],
  ]) {
    await assert.rejects(auditLog(bytes), { code: "unsupported_encoding", message });
  }
});

test("records are known by their members, in a value and at one more place", async () => {
  const found = async (text, options) => (await auditLog(text, options)).records;
  const none = [
    '{"missionId":"m"}',
    '{"results":[]}',
    '{"origin":"x"}',
    '{"gate":"open"}',
    `{"gate":${GOOD},"gate":1}`,
    "null",
    JSON.stringify(GOOD),
  ];
  assert.deepEqual(counts(await auditLog(none.join("\n"))), {
    records: 0,
    defective: 0,
    malformed: 0,
    skipped: none.length,
  });
  assert.equal(await found(`{"missionId":1,"success":1,"gate":${GOOD}}`), 2);
  assert.equal(await found(`{"payload":{"outcome":${GOOD}}}\n${GOOD}\n{"gate":${GOOD}}`, { at: "payload.outcome" }), 2);
  assert.equal(await found(`{"purpose":1,"results":${GOOD}}`, { at: "results" }), 2);
  await assert.rejects(auditLog("", { at: "a..b" }), { code: "invalid_argument", message: /^options.at/ });
});

test("a vocabulary's words are screened and tallied", async () => {
  const log = LINES.find((line) => line.includes('"origin":"org"')).replace('"org"', '"__proto__"');
  assert.deepEqual((await auditLog(log)).byCode, { word: 1 });
  const report = await auditLog(log, { vocabulary: { askOrigins: ["a", "__proto__"] } });
  assert.deepEqual([report.clean, Object.entries(report.byOrigin)], [1, [["__proto__", 1]]]);
});

test("onRecords gives each record's line, bytes, codes and words", async () => {
  const bytes = Buffer.from(`\ufeff"é"\n${VALUES.map((value) => pretty(value)).join("\n")}`);
  const index = [];
  const report = await auditLog(bytes, { maxFindings: 0, onRecords: async (batch) => index.push(...batch) });
  const parse = ({ start, end }) => JSON.parse(bytes.subarray(start, end));
  assert.deepEqual(
    index.map(parse),
    VALUES.slice(1).map((it) => it.gate ?? it),
  );
  assert.deepEqual(
    index.map((it) => parse(it.holder ?? it)),
    VALUES.slice(1),
  );
  for (const { line, start } of index) assert.equal(line, bytes.subarray(0, start).toString().split("\n").length);
  const wordsOf = (code) =>
    index.filter(({ codes }) => codes[0] === code).map(({ line, start, end, holder, codes, ...words }) => words);
  assert.deepEqual(["I3", "M2", "G1"].flatMap(wordsOf), [
    {
      type: "gateOutcome",
      disposition: "denied",
      deniedBy: "compliance",
      settlementKind: "human_allowed",
      party: "person",
      origin: "policy",
    },
    { type: "missionResult", state: "RUNNING" },
    { type: "gateRun", purpose: "evaluation", pass: true },
  ]);
  assert.deepEqual([report.findings, report.findingsDropped], [[], 23]);
});

test("progress is reported, and an abort or a failure stops the source", async () => {
  const seen = [];
  await auditLog(`${GOOD}\n`.repeat(20_000), { onProgress: (progress) => seen.push(progress) });
  assert.ok(seen.length > 2);
  assert.deepEqual(seen.at(-1), { bytes: 700_000, records: 20_000 });

  const controller = new AbortController();
  let cancelled = false;
  const hanging = new ReadableStream(
    {
      pull: () => controller.abort(),
      cancel: () => {
        cancelled = true;
      },
    },
    { highWaterMark: 0 },
  );
  await assert.rejects(auditLog(hanging, { signal: controller.signal }), { code: "aborted" });
  assert.ok(cancelled);

  const cause = new Error("disk");
  await assert.rejects(auditLog(new ReadableStream({ pull: (it) => it.error(cause) })), {
    code: "callback_failed",
    cause,
  });
  await assert.rejects(auditLog(GOOD, { onRecords: () => Promise.reject(cause) }), { code: "callback_failed", cause });
  for (const source of [undefined, {}, [GOOD], Readable.from([{}])]) await assert.rejects(auditLog(source), TypeError);
});
