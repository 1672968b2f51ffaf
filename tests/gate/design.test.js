import assert from "node:assert/strict";
import { test } from "node:test";
import {
  createFauxCore,
  fauxAssistantMessage,
  fauxText,
  fauxThinking,
  getCurrentSystemPrompt,
} from "@earendil-works/pi-ai";
import { designGate, draftGate, parseGateDesign } from "gatewright";
import { cases } from "../support/index.js";

const CHECK = { name: "notes", command: "test -f notes" };
const [ONE, DESIGN] = [JSON.stringify(CHECK), JSON.stringify([CHECK])];
const OTHER = '[{"name":"other","command":"false"}]';
const withKey = (key, value) => JSON.stringify([{ ...CHECK, [key]: value }]);
const refuses = (reply, message) =>
  assert.throws(() => parseGateDesign(reply), { code: "invalid_design", message }, reply.slice(0, 200));

for (const { name, reply, checks, error } of cases("gate-designs")) {
  test(`case: ${name}`, () => {
    if (checks) assert.deepEqual(parseGateDesign(reply), checks);
    else refuses(reply, error.startsWith("invalid JSON") ? /invalid JSON at line 1, column \d+/ : new RegExp(error));
  });
}

test("prose, fences, wrappers and reasoning around a design change nothing", () => {
  for (const reply of [
    `See [the docs](x), {braces}, [], ["a"], [{name, command}] and "quotes:\n${DESIGN}\nDone [1].`,
    `{"gate":{"files":[{"name":"a"}],"checks":${DESIGN}},"tags":[]}`,
    `{"command":"design","checks":${DESIGN}}`,
    `[${DESIGN}]`,
    `Each is {"name": string, "command": string}, or { name, command }. ${DESIGN}`,
    `no opening tag ${OTHER} [{"name": </think> ${DESIGN}`,
    `<think>a</think><think>${OTHER}</think>${DESIGN}`,
    `${DESIGN} or, spelt out, ${withKey("expectExit", 0)}`,
  ]) {
    assert.deepEqual(parseGateDesign(reply), [CHECK], reply);
  }
  const command = "grep -q '</think>' a && grep '<think>' b";
  assert.equal(parseGateDesign(withKey("command", command))[0].command, command);
});

test("an error gives its place in the reply", () => {
  refuses(`Voilà:\n\n  é [{"name":"a" "command":"b"}]`, /invalid JSON at line 3, column 18: expected a comma/);
  refuses(`x\n[\n  ${ONE},\n]`, /invalid JSON at line 4, column 1: a trailing comma/);
  refuses(`${OTHER}\n ${DESIGN}`, /two different designs, at line 1, column 1 and at line 2, column 2/);
  refuses(`\n[${ONE}, {"name":"b"}]`, /check 2 has no command.*line 2, column 1/);
});

test("a check is never dropped, and a doubtful reply never falls back on an earlier design", () => {
  refuses(`[${ONE}, "lint"]`, /check 2 is not an object/);
  refuses(`[null, ${ONE}]`, /check 1 is not an object/);
  refuses(`${OTHER}, ${ONE}]`, /a check outside the array/);
  refuses(ONE, /a check outside the array/);
  refuses(`{"checks":${OTHER},"checks":${DESIGN}}`, /two different designs/);
  refuses('[{"name":"a","command":"true","command":"false"}]', /check 1 has command twice/);
  refuses(withKey("more", [CHECK]), /other checks inside it/);
  refuses(`${OTHER} Correction: [ // better\n${ONE}]`, /invalid JSON/);
  refuses(`${OTHER} Correction: [{name: 'a', command: 'b'}]`, /invalid JSON/);
  refuses(`${OTHER} Correction: [ // better\n{name: "a", command: "b"}]`, /invalid JSON/);
  for (const loose of ["{name: 'a', command: 'b'}", "{command: `b`}", '{"name": "a", "command": ls}']) {
    refuses(`${OTHER} and ${loose}`, /invalid JSON/);
  }
  refuses(`${OTHER} Correction: [{"name":"a","cmd":"b"}]`, /has no command/);
  for (const tail of ["[", "[{", '[{"na']) refuses(`${OTHER} Correction: ${tail}`, /ends inside the array/);
  refuses(`{"checks":${DESIGN},"more":`, /cut off/);
  refuses(`<think>perhaps ${DESIGN}`, /cut off/);
});

test("keys that look like expectExit are refused, and other unknown keys dropped", () => {
  for (const key of [
    "expectedExit",
    "ExpectExit",
    "expect-exit",
    "exitCode",
    "expected_exit_code",
    "expectExt",
    "exepctExit",
    "exit",
    "expect",
    "returnCode",
  ]) {
    refuses(withKey(key, 1), new RegExp(`${key} should be expectExit`));
  }
  for (const [key, value] of [
    ["id", 1],
    ["timeout", 5],
    ["expected", "the file exists"],
    ["expectedOutput", "ok"],
    ["__proto__", {}],
  ]) {
    assert.deepEqual(parseGateDesign(withKey(key, value)), [CHECK]);
  }
  for (const code of ["1", -1, 1.5, true]) refuses(withKey("expectExit", code), /not a whole number from 0 to 255/);
});

test("a design must be a valid gate, in a reply of at most 1 MiB", () => {
  assert.equal(parseGateDesign(JSON.stringify(Array(64).fill(CHECK))).length, 64);
  refuses(JSON.stringify(Array(65).fill(CHECK)), /more than 64 checks/);
  refuses(withKey("command", "ls \u202e"), /bidirectional-override character in the command of check 1/);
  assert.deepEqual(parseGateDesign(DESIGN.padEnd(2 ** 20)), [CHECK]);
  refuses(DESIGN.padEnd(2 ** 20 + 1), /1 MiB/);
  for (const piece of ["[", "{", '["', "[{</think>"]) refuses(piece.repeat(100_000), /./);
  assert.throws(() => parseGateDesign([CHECK]), { name: "TypeError", message: "raw must be a string, not an array" });
});

test("draftGate asks once more, quoting the error, and no more than that", async () => {
  const requests = [];
  const scripted =
    (...replies) =>
    async (request) =>
      requests.push(request) && replies.shift();
  assert.deepEqual(await draftGate(scripted(withKey("expect_exit", 1), DESIGN), "write notes"), [CHECK]);
  assert.match(requests[0].system, /JSON array/);
  assert.match(requests[0].prompt, /write notes$/);
  assert.match(requests[1].prompt, /write notes.*expect_exit should be expectExit/s);
  await assert.rejects(draftGate(scripted("no", "still no", DESIGN), "task"), { code: "invalid_design" });
  await assert.rejects(draftGate(scripted({ text: DESIGN }), "task"), { code: "callback_failed" });
  assert.equal(requests.length, 5);
});

test("designGate's instructions reach a pi-ai model, and its thinking is ignored", async () => {
  const faux = createFauxCore({});
  const seen = [];
  const reply = (content) => (context) => seen.push(context) && fauxAssistantMessage(content);
  faux.setResponses([reply("Sorry?"), reply([fauxThinking(OTHER), fauxText(DESIGN)])]);
  assert.deepEqual(await designGate(faux.stream, faux.getModel(), "write notes"), [CHECK]);
  assert.match(getCurrentSystemPrompt(seen[0].messages), /You design the acceptance gate/);
  assert.match(seen[1].messages.at(-1).content, /write notes.*no checks/s);
});

test("a pi-ai failure is an error, even if the reply holds a design", async () => {
  const faux = createFauxCore({});
  faux.setResponses([fauxAssistantMessage(DESIGN, { stopReason: "error", errorMessage: "out of credit" })]);
  await assert.rejects(designGate(faux.stream, faux.getModel(), "task"), {
    code: "callback_failed",
    message: /out of credit/,
  });
  assert.equal(faux.state.callCount, 1);
});
