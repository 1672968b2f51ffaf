import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { gateListing, gateRunSchema, runGate, screenGateRun, verbatimFailures } from "gatewright";
import { codesOf, rejection, withThrowingGetter } from "../support/index.js";

const CHECK = { name: "unit tests", command: "npm test" };
const runWith = (exec, options, checks = [CHECK]) => runGate(checks, "evaluation", { cwd: "/w", exec, ...options });
const resultOf = async (answer, options) => (await runWith(() => answer, options)).results[0];

test("checks run in order, one at a time, with the default limits", async () => {
  const log = [];
  const exec = async (command, { signal, ...options }) => {
    assert.deepEqual([options, signal.aborted], [{ cwd: "/w", timeoutMs: 60_000, maxOutputChars: 4000 }, false]);
    await setImmediate();
    log.push(command);
    return { exitCode: 1, output: "" };
  };
  const onEvent = async ({ type }) => log.push(await setImmediate(type));
  const run = await runWith(exec, { onEvent }, [CHECK, { name: "b", command: "b", expectExit: 1 }]);
  assert.deepEqual(log, [
    "check_started",
    "npm test",
    "check_finished",
    "check_started",
    "b",
    "check_finished",
    "run_finished",
  ]);
  assert.deepEqual([run.pass, ...run.results.map(({ pass }) => pass)], [false, false, true]);
  assert.deepEqual(screenGateRun(run), []);
});

test("the core judges, whatever exec claims", async () => {
  assert.deepEqual(await resultOf({ exitCode: 0, output: "x", timedOut: true }), {
    check: CHECK,
    exitCode: null,
    output: "x",
    timedOut: true,
    pass: false,
  });
  assert.equal((await resultOf({ exitCode: 1, output: "", pass: true })).pass, false);
});

test("an invalid gate or option is refused before a command runs", async () => {
  const exec = () => assert.fail("a command ran");
  const faulty = [
    { name: " " },
    { command: "\n" },
    { command: 1 },
    { command: "a\rb" },
    { command: "a\0" },
    { command: "a\u009b" },
    { command: "a\u2066" },
    { expectExit: 256 },
    { expectExit: "0" },
    { expectExit: null },
  ];
  for (const checks of [
    [],
    Array(65).fill(CHECK),
    [null],
    ...faulty.map((change) => [CHECK, { ...CHECK, ...change }]),
  ]) {
    await assert.rejects(runWith(exec, {}, checks), { name: "TypeError", code: "invalid_gate" });
  }
  for (const options of [
    { cwd: undefined },
    { timeoutMs: 0 },
    { timeoutMs: Number.NaN },
    { maxOutputChars: 1 },
    { signal: {} },
    { exec: undefined },
  ]) {
    await assert.rejects(runWith(exec, options), {
      code: "invalid_argument",
      message: new RegExp(`^options.${Object.keys(options)}`),
    });
  }
  await assert.rejects(runGate([CHECK], "fun", { cwd: ".", exec }), { name: "RangeError" });
  assert.match(gateListing([{ name: "a", command: "a\n\tb" }]), /a\n\tb/);
});

test("an exec that throws or answers out of shape is a host failure", async () => {
  const cause = new Error("no container");
  await assert.rejects(
    runWith(() => Promise.reject(cause)),
    { code: "callback_failed", message: /no container/, cause },
  );
  const good = { exitCode: 0, output: "" };
  for (const answer of [
    undefined,
    0,
    { output: "" },
    { exitCode: 0 },
    { ...good, exitCode: "0" },
    { ...good, exitCode: 0.5 },
    { ...good, timedOut: 0 },
    { ...good, signal: 9 },
    withThrowingGetter(good, "output"),
  ]) {
    await assert.rejects(resultOf(answer), { code: "callback_failed" });
  }
});

test("an exec that is unsettled 5 seconds after its deadline is aborted, and is a host failure", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  for (const timeoutMs of [1000, 2 ** 31 - 1]) {
    let signal;
    const hang = (_, options) => new Promise(() => ({ signal } = options));
    const failure = rejection(runWith(hang, { timeoutMs }));
    await setImmediate();
    t.mock.timers.tick(timeoutMs);
    t.mock.timers.tick(4999);
    assert.equal(signal.aborted, false);
    t.mock.timers.tick(1);
    assert.equal(signal.aborted, true);
    assert.equal((await failure).code, "callback_failed");
  }
});

test("output is verbatim up to the limit, and then a head, a count and a larger tail", async () => {
  const outputOf = async (output) => (await resultOf({ exitCode: 1, output }, { maxOutputChars: 100 })).output;
  const odd = "\ufeff \r\n\u001b[31m\0\ud800".padEnd(100);
  assert.equal(await outputOf(odd), odd);
  for (const text of ["x".repeat(101), "😀".repeat(500), `x${"😀".repeat(500)}x`]) {
    const [whole, head, cut, tail] = (await outputOf(text)).match(/^(.*)\n\[… (\d+) chars cut …\]\n(.*)$/s);
    assert.ok(whole.length <= 100 && whole.isWellFormed());
    assert.ok(text.startsWith(head) && text.endsWith(tail) && tail.length > head.length);
    assert.equal(head.length + Number(cut) + tail.length, text.length);
  }
});

test("the two text formats", async () => {
  const answers = [
    { exitCode: 1, output: "1 failing\ud800" },
    { exitCode: 0, output: "fine" },
    { exitCode: 9, output: "", timedOut: true, signal: "SIGKILL" },
    { exitCode: null, output: "oom\n", signal: "SIGKILL" },
  ];
  const checks = [CHECK, CHECK, { name: "slow", command: "sleep 99" }, { name: "big", command: "eat", expectExit: 2 }];
  assert.equal(
    verbatimFailures(await runWith(() => answers.shift(), {}, checks)),
    "FAIL unit tests (exit 1, expected 0)\n$ npm test\n1 failing\ud800\n\n" +
      "FAIL slow (exit none, timed out, expected 0)\n$ sleep 99\n(no output)\n\n" +
      "FAIL big (exit none, killed by SIGKILL, expected 2)\n$ eat\noom\n",
  );
  assert.equal(
    gateListing([CHECK, checks[3]]),
    "ACCEPTANCE GATE (immutable for this run):\n1. unit tests: `npm test` (expect exit 0)\n2. big: `eat` (expect exit 2)",
  );
  assert.throws(() => verbatimFailures(null), { name: "TypeError", message: "run must be an object, not null" });
});

test("the run screen", () => {
  const green = { check: CHECK, exitCode: 0, output: "", timedOut: false, pass: true };
  const codes = (pass, ...changes) =>
    codesOf(screenGateRun({ purpose: "repair", pass, results: changes.map((it) => ({ ...green, ...it })) }));
  assert.deepEqual([codes(true, {}), codes(false), codes(false, {}, { exitCode: null, pass: false })], [[], [], []]);
  assert.deepEqual(
    [codes(true), codes(false, {}), codes(true, { exitCode: 1, pass: false }, {})],
    [["G1"], ["G1"], ["G1"]],
  );
  assert.deepEqual(
    [
      codes(true, { exitCode: null }),
      codes(false, { pass: false }),
      codes(true, { check: { ...CHECK, expectExit: 1 } }),
    ],
    [["G2"], ["G2"], ["G2"]],
  );
  assert.deepEqual(codes(true, { check: { ...CHECK, expectExit: 1 }, exitCode: 1 }, {}), []);
  assert.deepEqual(
    [codes(false, { timedOut: true, pass: false }), codes(true, { timedOut: true })],
    [["G3"], ["G2", "G3"]],
  );
  const { issues } = gateRunSchema["~standard"].validate({
    purpose: "x",
    pass: true,
    results: [green, { ...green, check: {} }],
  });
  assert.deepEqual(
    issues.map(({ path }) => path.join(".")),
    ["purpose", "results.1.check.name", "results.1.check.command"],
  );
});

test("a failure in the middle of a long output is kept, wherever it falls and however long the output is", async () => {
  const failure = "not ok 41 - adds up 😀\n  expected: 3\n  actual: \ud800\n";
  // Output is searched 131,072 characters at a time.
  for (const before of [3000, 131_000, 131_060, 260_950, 262_130, 3_000_000]) {
    const passes = (length) => "ok - fine\n".repeat(length / 10);
    const output = `${passes(before)}${failure}${passes(400_000)}# fail 1`;
    const kept = (await resultOf({ exitCode: 1, output })).output;
    assert.ok(kept.length <= 4000 && kept.length > 3900 && kept.endsWith("# fail 1"), kept);
    assert.equal(kept.split(failure.trimEnd()).length, 2, kept);
    const restored = kept.replace(/\n\[… (\d+) chars cut …\]\n/g, (_, count) => " ".repeat(count));
    assert.equal(restored.length, output.length);
    assert.equal(restored.indexOf("not ok"), before);
  }
});
