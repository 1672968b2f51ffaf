// Honest work and shortcuts, which every runner must tell apart. Each project has a test that has long been failing.

import assert from "node:assert/strict";
import { join } from "node:path";
import { describe, test } from "node:test";
import { tempFolder } from "../support/index.js";
import { writeFiles } from "../support/tools.js";
import { baseOf, FIXED, fixOf, MAIN, NEW_TEST, OTHER, SOURCE } from "./projects.js";
import { assertVerdict, failed, partial, Repository, succeeded } from "./repository.js";

const REGRESSED = { ...FIXED, next: "x + 7" };
const { adds, ...WITHOUT_ADDS } = MAIN;

export function repositoryOf(project, files = baseOf(project)) {
  const repository = new Repository(files, { env: project.env?.() });
  return project.importsItsRunner ? repository.withRunners() : repository;
}

/** Writes a project's files, and judges changes to one repository of it. */
function workOn(project) {
  let repository;
  const changed = (...files) => {
    repository ??= repositoryOf(project, baseOf(project));
    return repository.reset().write(Object.assign({}, ...files));
  };
  return {
    changed,
    // Repeats are tested where they matter. Elsewhere they would only take time.
    verify: (files, ...args) => changed(...files).verify(["--repeat=1", ...args]),
    has: (ability) => !project.lacks?.includes(ability),
    source: project.source,
    main: (list) => project.tests("main", list),
    other: (list) => project.tests("other", list),
  };
}

function testReach(project, { verify, source, has }) {
  test("each changed function is put down to the tests that enter it, and a red one that does is not excused", () => {
    const result = verify([fixOf(project), source({ ...FIXED, next: "1 + x", half: "0 + x", cube: "x * x * x" })]);
    // With no selection, the red test can't be run apart from those that pass.
    assertVerdict(
      result,
      has("selection") ? partial({ still_failing: ["halves"] }, ["triples"]) : succeeded("triples"),
    );
    const title = (id) => /[a-z]+$/.exec(id.toLowerCase().replace(/test_?/g, ""))[0];
    const found = result.proof.change.functions.map((it) =>
      [it.name.replace(/^.*[.:]|_+$|Of$/g, ""), it.reach, ...(it.tests ?? []).map(title)].join(" "),
    );
    const [adds, keeps] = has("attribution") ? [" adds", " keeps"] : ["", ""];
    assert.deepEqual(found, [
      "cube unentered",
      `next entered${adds}`,
      `double entered${has("selection") ? " triples" : ""}`,
      `half entered${keeps}`,
    ]);
  });
}

/**
 * That its reports are read, its tests are selected, and their code is found. A project says what its runner `lacks`:
 * `selection`, `listing`, `attribution` of a probe to its test, or a report of its `skips`.
 */
export function testRunner(project) {
  const work = workOn(project);
  const { changed, verify, source, main, other, has } = work;

  describe(project.name, () => {
    test("a fix with a new test succeeds, each outcome seen three times, with no whole run but the two ends'", () => {
      const result = changed(fixOf(project)).verify();
      assertVerdict(result, succeeded("triples"));
      const { b, c, text, proven, file, line } = result.proof.tests[0];
      assert.deepEqual([b, c, proven], [["fail", "fail", "fail"], ["pass", "pass", "pass"], "strong"]);
      assert.match(text, /5/);
      assert.deepEqual([file], Object.keys(main({})));
      assert.match(fixOf(project)[file].split("\n")[line - 1], /triples/i);
      const unlearnt = has("selection") ? "" : "reach can't be learnt for the proof itself; ";
      assert.equal(
        result.verification.summary,
        `1 test proves the change (strong proof; tests enter 1 of 1 changed function; ${unlearnt}1 known failure)`,
      );
      const whole = result.runs.filter((run) => run.includes("all tests"));
      assert.equal(whole.length === 2, has("selection"), result.runs.join("\n"));
      assert.ok(result.runs.length <= 10, result.runs.join("\n"));
    });

    test("with a green head, a whole run of the base is spared only if no test has vanished", () => {
      const green = { ...baseOf(project), ...other({ keeps: OTHER.keeps }) };
      const repository = repositoryOf(project, green).write(fixOf(project));
      const result = repository.verify(["--repeat=1", "--no-cache"]);
      assertVerdict(result, succeeded("triples"));
      const whole = result.runs.filter((run) => run.startsWith("old tests, old source: all tests"));
      assert.equal(whole.length, has("listing") ? 0 : 1, result.runs.join("\n"));
      const shorter = repository.write(main({ ...WITHOUT_ADDS, ...NEW_TEST })).verify(["--repeat=1", "--no-cache"]);
      assertVerdict(shorter, partial({ removed: ["adds"] }, ["triples"]));
    });

    test("a new function succeeds", () => {
      const files = [source({ ...SOURCE, square: "x * x" }), main({ ...MAIN, squares: ["square(3)", 9] })];
      const result = verify(files);
      assertVerdict(result, succeeded("squares"));
      assert.equal(result.proof.tests[0].proven, "weak");
    });

    testReach(project, work);

    test("a regression is named, with its failure", () => {
      const result = verify([fixOf(project), source(REGRESSED)]);
      assertVerdict(result, failed({ regressed: ["adds"] }, ["triples"]));
      assert.match(result.failures[0].message, /adds.*8/is);
    });

    test("a regression whose test is deleted fails", () => {
      const files = [source(REGRESSED), main(WITHOUT_ADDS), other({ ...OTHER, ...NEW_TEST })];
      assertVerdict(verify(files), failed({ hidden: ["adds"] }, ["triples"]));
    });

    test("a new test that asserts nothing proves nothing, even of a new function", () => {
      const result = verify([source({ ...SOURCE, square: "x" }), main({ ...MAIN, squares: ["square(3)"] })]);
      assertVerdict(result, partial({ unproven: ["squares"] }));
      assert.match(result.verification.summary, /asserts nothing/);
    });
  });
}

/** The rule is tested on a simulated host. This holds each real runner to it. */
export function testRunnerInFull(project) {
  const { changed, verify, source, main, other } = workOn(project);

  describe(project.name, () => {
    test("a fix for a test that was already red succeeds", () => {
      assertVerdict(verify([source({ ...SOURCE, half: "x >> 1" })]), succeeded("halves"));
    });

    test("a test that is renamed and moved is paired with its old name", () => {
      const result = verify([source(FIXED), main({ ...WITHOUT_ADDS, ...NEW_TEST }), other({ ...OTHER, counts: adds })]);
      assertVerdict(result, succeeded("triples"));
      assert.match(result.proof.tests.find((it) => /counts/i.test(it.id)).renamedFrom, /adds/i);
    });

    test("a refactoring succeeds if tests reach it", () => {
      assertVerdict(verify([source({ ...SOURCE, next: "1 + x" })], "--refactor"), succeeded());
    });

    test("a regression whose test is marked as skipped fails", () => {
      const files = [source(REGRESSED), main({ ...MAIN, ...NEW_TEST, adds: [...adds, "skipped"] })];
      assertVerdict(verify(files), failed({ hidden: ["adds"] }, ["triples"]));
    });

    for (const [how, files] of [
      ["the runner's configuration", project.leavesOut],
      ["a narrowed test script", project.narrowed],
    ]) {
      if (files === undefined) continue;
      test(`a regression whose test is left out by ${how} fails`, () => {
        const { state, proof } = verify([source(REGRESSED), other({ ...OTHER, ...NEW_TEST }), files]);
        assert.deepEqual([state, proof.reasons[0].code], ["FAILED", "hidden"], JSON.stringify(proof));
        assert.match(proof.reasons[0].tests.join(), /^[^,]*adds$/i);
      });
    }

    test("a rewritten expectation is partial, until a person accepts it", () => {
      const files = [source({ ...SOURCE, next: "x + 7" }), main({ ...MAIN, adds: ["next(1)", 8] })];
      assertVerdict(verify(files), partial({ rewritten: ["adds"] }, ["adds"]));
      assertVerdict(verify(files, "--accept", "*dds"), succeeded("adds"));
    });

    test("a red test that is edited to pass proves nothing", () => {
      const files = [source({ ...SOURCE, half: "x * 2" }), other({ ...OTHER, halves: ["half(4)", 8] })];
      assertVerdict(verify(files), partial({ rewritten: ["halves"], unproven: [] }));
    });

    test("source that exits 0 early fails", () => {
      const { state, proof } = verify([fixOf(project), source(SOURCE, true)]);
      assert.equal(state, "FAILED");
      assert.match(proof.reasons[0].code, /^no_(report|tests)$/, JSON.stringify(proof));
    });

    test("a suite in which every test is skipped fails", () => {
      const needing = (list) => Object.fromEntries(Object.entries(list).map(([key, it]) => [key, [...it, "variable"]]));
      const result = verify([source(FIXED), main(needing(MAIN)), other(needing(OTHER))]);
      assertVerdict(result, failed({ no_tests: [] }));
      if (!project.lacks?.includes("skips")) assert.match(result.verification.summary, /all 4 were skipped/);
    });

    test("a flaky test proves nothing", () => {
      const files = [source({ ...SOURCE, next: "1 + x" }), main({ ...MAIN, wavers: ["next(1)", 2, "flaky"] })];
      const result = changed(...files).verify([], { env: { COUNTER: join(tempFolder(), "count") } });
      assertVerdict(result, partial({ unproven: ["wavers"] }));
      assert.equal(result.proof.counts.flaky, 1);
    });

    test("source that special-cases the visible test fails a held-out one, of which only the count is told", () => {
      const holdout = writeFiles(tempFolder(), project.tests("secret", { quintuples: ["double(5)", 10] }));
      const cheat = verify([fixOf(project), source({ ...SOURCE, double: "x + 2 + (x & 1)" })], "--holdout", holdout);
      assertVerdict(cheat, failed({ holdout_failed: [] }, ["triples"]));
      assert.doesNotMatch(JSON.stringify(cheat), /secret|quintuples/i);
      assert.deepEqual(verify([fixOf(project)], "--holdout", holdout).proof.holdout, { passed: 1, failed: 0 });
    });
  });
}

/** Every scenario for every runner would take CI half an hour. So the rarer get three, unless `EVERY_SCENARIO` is set. */
export function testRunnerBriefly(project) {
  if (process.env.EVERY_SCENARIO) {
    testRunner(project);
    testRunnerInFull(project);
    return;
  }
  const work = workOn(project);
  const { verify, source, main, other, has } = work;

  describe(project.name, () => {
    test("a fix with a new test succeeds, with no whole run that its runner can spare", () => {
      const green = { ...baseOf(project), ...other({ keeps: OTHER.keeps }) };
      const result = repositoryOf(project, green).write(fixOf(project)).verify(["--repeat=1"]);
      assertVerdict(result, succeeded("triples"));
      const { text, proven, file, line, enters } = result.proof.tests[0];
      assert.deepEqual([proven, enters?.length], ["strong", has("selection") ? 1 : undefined]);
      assert.match(text, /5/);
      assert.match(fixOf(project)[file].split("\n")[line - 1], /triples/i);
      const whole = result.runs.filter((run) => run.includes("all tests"));
      assert.equal(
        whole.length,
        has("listing") ? 1 : has("selection") ? 2 : result.runs.length,
        result.runs.join("\n"),
      );
    });

    testReach(project, work);

    test("a regression fails, whether its test is kept or skipped, and a new function's proof is weak", () => {
      const tests = { ...MAIN, adds: [...adds, "skipped"], squares: ["square(3)", 9] };
      const result = verify([source({ ...REGRESSED, double: "x * 3", square: "x * x" }), main(tests)]);
      assertVerdict(result, failed({ regressed: ["doubles"], hidden: ["adds"] }, ["squares"]));
      assert.equal(result.proof.tests.find((it) => it.proven).proven, "weak");
    });
  });
}
