// A schema must accept exactly what its screen finds clean, but for the gaps that docs/runtimes.md lists.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import Ajv from "ajv";
import * as gatewright from "gatewright";
import { cases, codesOf, missionInput, ROOT, seeded } from "../support/index.js";
import { codeBlocks } from "../support/install.js";
import { outputOf } from "../support/tools.js";

const require = createRequire(import.meta.url);
const ajv = new Ajv({ strictTypes: true, strictTuples: true });

const MISSION = gatewright.createMissionResult(missionInput());
const FULL_MISSION = gatewright.createMissionResult(
  missionInput({
    parentMissionId: "m0",
    state: "PARTIAL",
    outputText: "done",
    evidenceRefs: ["log"],
    verification: { status: "unverified", summary: "not run", criterionIds: ["c1"] },
    failures: [{ category: "VERIFICATION", message: "not run", code: "1", details: {} }],
    usage: { inputTokens: 1, outputTokens: 2, totalTokens: 3, costUsd: 0.5, turns: 1 },
    touchedResources: ["notes.txt"],
    executorDiagnostics: {
      executorId: "remote",
      processExitCode: 0,
      signal: "SIGTERM",
      timedOut: false,
      launchError: "none",
      stderr: "",
      remoteLocation: { host: "builder", user: "ci", cwd: "/srv", pid: 7, platform: "linux" },
      remoteEvidence: [1],
      remoteTargetId: "t1",
    },
  }),
);

const GREEN = { check: { name: "a", command: "a" }, exitCode: 0, output: "", timedOut: false, pass: true };
const EXPECTS_ONE = { ...GREEN, check: { ...GREEN.check, expectExit: 1 }, exitCode: 1 };
const TIMED_OUT = { ...GREEN, exitCode: null, timedOut: true, pass: false, signal: "SIGKILL" };
const runOf = (...results) => ({ purpose: "evaluation", results, pass: results.every(({ pass }) => pass) });

/** For each record: its screen, records to vary, its codes, and the issues that a schema can't see. */
const RECORDS = {
  "gate-outcome": {
    screen: gatewright.gateOutcomeSchema,
    samples: cases("gate-outcomes").map(({ record }) => record),
    codes: "I1 I2 I3 I4 I5 I6 I7 I8 party shape word",
    isGap({ code, path }, { disposition }) {
      const to = disposition?.classifier?.fallback?.to;
      return code === "I6" && path.at(-1) === "to" && typeof to === "string" && to !== "";
    },
  },
  "mission-result": {
    screen: gatewright.missionResultSchema,
    samples: [MISSION, FULL_MISSION, { ...MISSION, state: "FAILED", executionOutcome: "FAILED", success: false }],
    codes: "M1 M2 M3 M4 M5 shape word",
    isGap: ({ code }) => code === "M6",
  },
  "gate-run": {
    screen: gatewright.gateRunSchema,
    samples: [runOf(GREEN), runOf(GREEN, EXPECTS_ONE), runOf(TIMED_OUT), runOf(GREEN, TIMED_OUT)],
    codes: "G1 G2 G3 shape word",
    isGap({ code, path: [, index] }, { results }) {
      return code === "G2" && results[index].check.expectExit > 0 && !results[index].timedOut;
    },
  },
};

const schemaOf = (name) => require(`gatewright/schemas/${name}.json`);
const accepts = (name, record) => ajv.validate(schemaOf(name), record);

/** Every `[path, value]` inside a JSON value. */
function* membersOf(value, path = []) {
  if (typeof value !== "object" || value === null) return;
  for (const [key, member] of Object.entries(value)) {
    yield [[...path, key], member];
    yield* membersOf(member, [...path, key]);
  }
}

function withMember(value, [key, ...rest], member) {
  if (key === undefined) return member;
  if (Array.isArray(value)) return Object.assign([...value], { [key]: withMember(value[key], rest, member) });
  const object = typeof value === "object" ? value : undefined;
  return { ...object, [key]: withMember(object?.[key], rest, member) };
}

/** Records with one to three members changed: to another sample's, to a word, or to an odd value. */
function* variations(name, count) {
  const { samples } = RECORDS[name];
  const { below, pick } = seeded(1);
  const members = samples.flatMap((sample) => [...membersOf(sample)]);
  const odd = [undefined, undefined, null, true, false, 0, 1, -1, 1.5, 255, 256, 2 ** 53, "", "other", [], {}];
  const wordsAt = (path) =>
    path.reduce((schema, key) => schema?.items ?? schema?.properties?.[key], schemaOf(name))?.enum ?? odd;
  for (let made = 0; made < count; made++) {
    let record = pick(samples);
    for (let changes = below(3); changes >= 0; changes--) {
      const [path, member] = pick(members);
      record = withMember(record, path, pick([member, pick(odd), pick(wordsAt(path))]));
    }
    yield JSON.parse(JSON.stringify(record));
  }
}

test("the gate-outcome schema is right about every case but one", () => {
  const wrong = cases("gate-outcomes").filter(
    ({ record, codes }) => accepts("gate-outcome", record) !== (codes.length === 0),
  );
  assert.deepEqual(
    wrong.map(({ name }) => name),
    ["the ladder landed elsewhere"],
  );
});

for (const [name, { screen, codes, isGap }] of Object.entries(RECORDS)) {
  test(`the ${name} schema agrees with the screen on varied records`, () => {
    const refusedFor = new Set();
    let accepted = 0;
    for (const record of variations(name, 30_000)) {
      const { issues = [] } = screen["~standard"].validate(record);
      const found = new Set(issues.filter((issue) => !isGap(issue, record)).map(({ code }) => code));
      if (accepts(name, record) !== (found.size === 0)) assert.fail(JSON.stringify({ record, issues }));
      if (found.size === 0) accepted++;
      if (found.size === 1) refusedFor.add(...found);
    }
    // A rule is tested only if some record breaks that rule alone.
    assert.equal([...refusedFor].sort().join(" "), codes);
    assert.ok(accepted > 1000, `only ${accepted} were clean`);
  });
}

test("a schema can't compare two members", () => {
  const backwards = { ...MISSION, startedAtMs: 3 };
  assert.deepEqual(codesOf(gatewright.screenMissionResult(backwards)), ["M6"]);
  assert.ok(accepts("mission-result", backwards));

  const wrongExit = runOf({ ...EXPECTS_ONE, exitCode: 2 });
  assert.deepEqual(codesOf(gatewright.screenGateRun(wrongExit)), ["G2"]);
  assert.ok(accepts("gate-run", wrongExit));
});

test("the gate-outcome schema knows only the default vocabulary", () => {
  const settlement = gatewright.settledByDecider("person", "allowed", undefined);
  const outcome = { disposition: { kind: "allowed" }, settlement, origin: "pager" };
  const { screenGateOutcome } = gatewright.createScreens({ vocabulary: { askOrigins: ["pager"] } });
  assert.deepEqual(screenGateOutcome(outcome), []);
  assert.equal(accepts("gate-outcome", outcome), false);
  assert.equal(accepts("gate-outcome", { ...outcome, origin: "policy" }), true);
});

test("the manual's Ajv example prints what its comments say", () => {
  const example = codeBlocks("docs/runtimes.md", "js").find((code) => code.startsWith("// validate.cjs"));
  const promised = Array.from(example.matchAll(/\/\/ → (.*)/g), ([, line]) => `${line}\n`).join("");
  assert.equal(outputOf([process.execPath, "--input-type=commonjs", "-e", example], { cwd: ROOT }), promised);
});
