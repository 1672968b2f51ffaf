import assert from "node:assert/strict";
import { test } from "node:test";
import { auditLog, screenGateOutcome } from "gatewright";

const MIB = 2 ** 20;
const GOOD = '{"disposition":{"kind":"allowed"}}';
const padded = (value) => `{"disposition":{"kind":"allowed"},"pad":${value}}`;
const messages = ({ findings }) => findings.map(({ line, issues }) => `${line}: ${issues[0].message}`);

let memory;
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...args) {
    super(...args);
    memory = this.exports.memory;
  }
};

async function* repeated(before, piece, times, after = "") {
  yield before;
  const bytes = Buffer.from(piece);
  for (let count = 0; count < times; count++) yield bytes;
  yield after;
}

test("memory doesn't grow with a log, be it lines, one array, or nothing but defects", async () => {
  for (const [start, line, end] of [
    ["", `${GOOD}\n`, ""],
    ["[", `${GOOD},`, "0]"],
    ["", '{"settlement":{}}\nx\n', ""],
  ]) {
    assert.equal((await auditLog(repeated(start, line.repeat(10_000), 200, end))).records, 2_000_000);
    assert.ok(memory.buffer.byteLength < 8 * MIB);
  }
});

test("a record may be 128 levels deep, and no more", async () => {
  const nested = (levels) => padded("[".repeat(levels - 1) + "]".repeat(levels - 1));
  for (const log of [[nested(128), nested(129), GOOD].join("\n"), `[${nested(128)},\n${nested(1e6)},${GOOD}]`]) {
    const report = await auditLog(log);
    assert.deepEqual([report.clean, messages(report)], [2, ["2: nested deeper than the limit of 128 levels"]]);
  }
});

test("a record may be 64 MiB long, in chunks of any size, and no more", async () => {
  const ofLength = (length) =>
    repeated(
      padded('"').slice(0, -1),
      "x".repeat(1024),
      65_535,
      `${"x".repeat(length - 65_535 * 1024 - padded('""').length)}"}\n${GOOD}`,
    );
  assert.equal((await auditLog(ofLength(64 * MIB))).clean, 2);
  const report = await auditLog(ofLength(64 * MIB + 1));
  assert.deepEqual([report.clean, messages(report)], [1, ["1: longer than the limit of 64 MiB"]]);
});

test("an endless record is passed over in bounded memory", async () => {
  for (const [before, after] of [
    ['{"a":"', `\n${GOOD}`],
    ['[{"a":"', `"},${GOOD}]`],
  ]) {
    const report = await auditLog(repeated(before, "x".repeat(MIB), 400, after));
    assert.deepEqual([report.clean, messages(report)], [1, ["1: longer than the limit of 64 MiB"]]);
    assert.ok(memory.buffer.byteLength < 300 * MIB);
  }
});

test("a huge list gets the same few issues from both readers", async () => {
  for (const length of [1_000_000, 4_000_001]) {
    const record = {
      disposition: {
        kind: "denied",
        deniedBy: "mode",
        mode: "dontAsk",
        askClass: "org",
        classes: Array(length).fill(0),
      },
    };
    const [{ issues }] = (await auditLog(JSON.stringify(record))).findings;
    assert.deepEqual(
      issues.map(({ code, message }) => `${code}: ${message}`),
      screenGateOutcome(record),
    );
    assert.ok(issues.length <= 100);
  }
});

test("lines that each open a value and never close it are each one finding", async () => {
  assert.equal((await auditLog('{"a":[\n'.repeat(100_000))).malformed, 100_000);
});

test("a cross-check refuses a log of more calls than it remembers", async () => {
  async function* calls() {
    for (let batch = 0; ; batch++) {
      yield Array.from({ length: 10_000 }, (_, at) => `{"callId":${batch * 10_000 + at},"gate":${GOOD}}\n`).join("");
    }
  }
  await assert.rejects(auditLog(calls(), { crossCheck: true }), { code: "too_many_calls", message: /3 million/ });
});
