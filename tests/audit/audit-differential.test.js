import assert from "node:assert/strict";
import { test } from "node:test";
import { auditLog, gateOutcomeSchema, gateRunSchema, missionResultSchema } from "gatewright";
import { seeded } from "../support/index.js";
import { inChunks, mutatedRecord, respell } from "../support/mutate.js";

function schemasFor(value) {
  const has = (key) => value?.[key] !== undefined;
  return [
    (has("disposition") || has("settlement")) && gateOutcomeSchema,
    has("missionId") && (has("executionOutcome") || has("success")) && missionResultSchema,
    has("purpose") && has("results") && gateRunSchema,
  ].filter(Boolean);
}

function findingsOf(text, line) {
  const value = JSON.parse(text);
  return [value, value.gate]
    .flatMap((record) => schemasFor(record).map((schema) => schema["~standard"].validate(record).issues))
    .flatMap((issues) => (issues ? [{ line, issues }] : []));
}

test("an object and its JSON text get the same issues, however the text is spelt and cut", async () => {
  const random = seeded(1);
  const lines = Array.from({ length: 20_000 }, () => {
    const record = mutatedRecord(random);
    return respell(
      random.pick([record, { tool: "x", gate: record }, { ...mutatedRecord(random), gate: record }]),
      random,
    );
  });
  const expected = lines.flatMap((text, index) => findingsOf(text, index + 1));
  const chunks = inChunks(Buffer.from(lines.join("\n")), () => 1 + random.below(600));
  const report = await auditLog(chunks, { maxFindings: Infinity });
  for (const [index, finding] of expected.entries())
    assert.deepEqual(report.findings[index], finding, lines[finding.line - 1]);
  assert.equal(report.findings.length, expected.length);
  assert.equal(Object.keys(report.byCode).length, 20);
  assert.ok(report.clean > 1000);
});

test("a damaged line is malformed exactly when JSON.parse refuses it", async () => {
  const random = seeded(2);
  const isJson = (text) => {
    try {
      return JSON.parse(text) !== undefined;
    } catch {
      return false;
    }
  };
  for (let round = 0; round < 10_000; round++) {
    const text = respell(mutatedRecord(random), random);
    const at = 1 + random.below(text.length);
    const damaged = text.slice(0, at) + random.pick([...'"\\{}[],:0-.eu\0', ""]) + text.slice(at + random.below(2));
    const { malformed, findings } = await auditLog(`${damaged}\n{"disposition":1}`);
    assert.equal(malformed, isJson(damaged) ? 0 : 1, damaged);
    assert.deepEqual(findings.at(-1), findingsOf('{"disposition":1}', 2)[0], damaged);
  }
});

test("a messy log gives one report, cut at any byte", async () => {
  const record = { disposition: { kind: "é😀" }, n: 12.5 };
  const [line, pretty] = [JSON.stringify(record), JSON.stringify(record, null, 2)];
  const parts = [
    `\ufeff${line}\r`,
    "[INFO] é",
    line.slice(0, 20),
    pretty + pretty,
    pretty.replace(":", ""),
    `\ufeff[${line}, 1,`,
    `${line}]`,
    "123",
    `${line} x`,
    '{"a":"\\ud83d"}',
    "tru",
    `[${line}`,
  ];
  const bytes = Buffer.from(parts.join("\n"));
  const audit = async (source) => {
    const records = [];
    return { ...(await auditLog(source, { onRecords: (batch) => records.push(...batch) })), index: records };
  };
  const whole = await audit(bytes);
  assert.deepEqual([whole.records, whole.malformed, whole.skipped], [6, 6, 3]);
  for (let cut = 0; cut <= bytes.length; cut++) {
    const lengths = [cut];
    assert.deepEqual(await audit(inChunks(bytes, () => lengths.pop() ?? Infinity)), whole, `cut at ${cut}`);
  }
  assert.deepEqual(await audit(inChunks(bytes.toString(), () => 1)), whole);
});

test("a shape that has been seen hides no fault in its holes", async () => {
  const random = seeded(3);
  const settled = (approver, when, note, pad) =>
    `{"pad":${pad},"gate":{"disposition":{"kind":"allowed"},"settlement":{"kind":"human_allowed","who":{"party":"person","approver":${approver}},"when":${when},"note":${note}},"origin":"policy"}}`;
  const fillings = [
    '""',
    '"a"',
    '"\\"',
    "null",
    "-1",
    "0",
    "1e999",
    "1.5",
    "01",
    "{}",
    "[1,]",
    '1,"gate":1',
    '1,"disposition":1',
    "\n1",
    "",
  ];
  const deep = "[".repeat(128) + "]".repeat(128);
  const lines = Array.from({ length: 20_000 }, () =>
    settled(
      ...['"ann"', "7", '"fine"', "true"].map((usual) =>
        random.below(8) > 0 ? usual : random.pick([...fillings, deep]),
      ),
    ),
  );
  // With an index, every value is walked.
  const walked = await auditLog(lines.join("\n"), { maxFindings: Infinity, onRecords() {} });
  assert.deepEqual(await auditLog(lines.join("\n"), { maxFindings: Infinity }), walked);
  assert.ok(walked.clean > 10_000 && walked.defective > 1000 && walked.malformed > 1000);
});

test("more shapes than are remembered give the same report", async () => {
  const random = seeded(4);
  const log = Array.from({ length: 30_000 }, () =>
    JSON.stringify({ [random.below(6000)]: 1, gate: mutatedRecord(random) }),
  ).join("\n");
  assert.deepEqual(await auditLog(log), await auditLog(log, { onRecords() {} }));
});
