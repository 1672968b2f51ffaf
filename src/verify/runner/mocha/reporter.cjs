// A Mocha reporter that writes each event as it happens, so that a run that dies still tells how far it got.

const { appendFileSync } = require("node:fs");

const REPORT = process.env.GATEWRIGHT_REPORT;

function write(event, test, more) {
  const line = { event, file: test?.file ?? test?.parent?.file, name: test?.titlePath().join(" > "), ...more };
  appendFileSync(REPORT, `${JSON.stringify(line)}\n`);
}

/** In a parallel run, a suite comes without its tests. */
function testsIn(suite) {
  return [...(suite.tests ?? []), ...(suite.suites ?? []).flatMap(testsIn)];
}

module.exports = function reporter(runner) {
  // Without this, a parallel run gives a new object for each event of one test.
  runner.linkPartialObjects?.(true);
  // Mocha sets the project's own filter after this, so that one wins.
  if (process.env.GATEWRIGHT_MOCHA_GREP) runner.grep(new RegExp(process.env.GATEWRIGHT_MOCHA_GREP));
  const failures = new Map();
  const fail = (test, error) => {
    const text = String(error?.stack ?? error);
    console.log(`${test.fullTitle()}\n${text}`);
    failures.set(test, text);
  };
  const outcomes = new Map();
  runner.on("test", (test) => write("start", test));
  // This tells a probe which test is running.
  if (process.env.GATEWRIGHT_PROBES && !runner.isParallelMode?.()) {
    runner.on("test", (test) => (process.env.GATEWRIGHT_TEST = `${test.file}\t${test.titlePath().join(" > ")}`));
    runner.on("test end", () => delete process.env.GATEWRIGHT_TEST);
  }
  runner.on("fail", (test, error) => {
    if (test.type !== "hook") return fail(test, error);
    // A hook that fails stops the tests that it was to serve.
    const stopped = testsIn(test.parent).filter((it) => !outcomes.has(it));
    for (const each of stopped) {
      outcomes.set(each, "fail");
      write("case", each, { outcome: "fail", text: `${test.title}: ${error?.stack ?? error}` });
    }
    // One that stopped none, as after the last test, still fails the run.
    if (stopped.length === 0) write("case", test, { outcome: "fail", text: String(error?.stack ?? error) });
    fail(test, error);
  });
  runner.on("test end", (test) => {
    const outcome = failures.has(test) ? "fail" : test.state === "passed" ? "pass" : "skip";
    outcomes.set(test, outcome);
    write("case", test, { outcome, text: failures.get(test), retried: test.currentRetry?.() > 0 });
  });
  runner.once("end", () => write("end"));
};
