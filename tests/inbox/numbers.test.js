// An edit's numbers are checked as they are written, however long.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createInboxHandler } from "gatewright/inbox";
import { CALL, watchedGate } from "../support/approvals.js";

/** Approves an edit that is given as JSON text, which nothing has rounded. */
async function approve(json, context) {
  const { gate, records } = watchedGate({ keepArgs: true });
  const { ask } = await gate.get((await gate.park({ ...CALL, context })).id);
  const body = `{"id":"${ask.id}","argsDigest":"${ask.argsDigest}","action":"approve","args":${json}}`;
  const request = new Request("http://127.0.0.1/", { method: "POST", headers: { "x-gatewright-inbox": "1" }, body });
  const response = await createInboxHandler({ gate, authenticate: () => "ann" })(request);
  return { status: response.status, text: await response.text(), args: records[0]?.approvedArgs };
}

async function answerTo(schema, number) {
  // Only the package can make an `ExactNumber`, so the schema goes through it first.
  const { args: inputSchema } = await approve(`{"properties":{"n":${schema}},"$defs":{"enum":{"maximum":1000}}}`);
  return approve(`{"n":${number}}`, { inputSchema });
}

const INT64 = '{"type":"integer","minimum":-9223372036854775808,"maximum":9223372036854775807}';

test("a number that fits only once it is rounded is refused, with the reason", async () => {
  for (const [schema, number, why] of [
    ['{"type":"integer"}', "9007199254740993.5", 'must be "integer"'],
    ['{"type":["integer","null"]}', "1e-999", 'must be "integer" or "null"'],
    ['{"maximum":9223372036854776000}', "9223372036854776001", "776001 is greater than 9223372036854776000."],
    ['{"maximum":1000}', "1000.0000000000000001", "n: 1000.0000000000000001 is greater than 1000."],
    ['{"$ref":"#/$defs/enum"}', "1000.0000000000000001", "is greater than 1000."],
    ['{"items":{"minimum":0}}', "[1,-1e-999]", "n.1: -1e-999 is less than 0."],
    [INT64, "9223372036854775808", "is greater than 9223372036854775807."],
    [INT64, "9223372036854776000", "is greater than 9223372036854775807."],
    [INT64, "-9223372036854775809", "is less than -9223372036854775808."],
    ['{"multipleOf":2}', "9007199254740993", "n: 9007199254740993 is not a multiple of 2."],
    ['{"multipleOf":3}', "1e999999999999", "is not a multiple of 3."],
    ['{"enum":["7",9007199254740993]}', "9007199254740992", 'any of ["7",9007199254740993].'],
    ['{"const":{"a":5}}', '{"a":5.0000000000000000001}', 'does not match {"a":5}.'],
    ['{"not":{"exclusiveMinimum":5}}', "5.0000000000000000001", 'matched "not"'],
  ]) {
    const { status, text } = await answerTo(schema, number);
    assert.equal(status, 400, `${number} in ${schema}`);
    assert.ok(JSON.parse(text).message.includes(why), text);
  }
});

test("a long number that really fits is approved, to the digit", async () => {
  for (const [schema, number] of [
    [INT64, "9223372036854775807"],
    [INT64, "-9223372036854775808"],
    [INT64, "9007199254740993"],
    ['{"exclusiveMaximum":1000}', "999.9999999999999999999"],
    ['{"multipleOf":3,"allOf":[{"minimum":0}]}', "9007199254740993"],
    ['{"multipleOf":0.01}', "90071992547409931.25"],
    ['{"uniqueItems":true,"maxItems":2}', "[9007199254740992,9007199254740993]"],
  ]) {
    const { status, text } = await answerTo(schema, number);
    assert.equal(status, 200, text);
    assert.ok(text.includes(`"approvedArgs":{"n":${number}}`), text);
  }
});

test("a bound that is left out says so", async () => {
  const { text } = await answerTo('{"exclusiveMinimum":0}', "0");
  assert.match(text, /n: 0 is less than or equal to 0\./);
});
