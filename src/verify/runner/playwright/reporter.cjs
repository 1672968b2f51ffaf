// A reporter for Playwright Test. A test is written once its last try has ended.

const { appendFileSync } = require("node:fs");

const REPORT = process.env.GATEWRIGHT_REPORT;
const OUTCOMES = { expected: "pass", flaky: "pass", unexpected: "fail", skipped: "skip" };

const write = (event, more) => appendFileSync(REPORT, `${JSON.stringify({ event, ...more })}\n`);
const textOf = (error) => String(error.stack ?? error.message ?? error.value);

function caseOf(test) {
  let file = test.parent;
  while (file.parent?.parent?.parent) file = file.parent;
  // Its titles start with those of the root, the project and the file.
  const place = { file: file.location?.file ?? test.location.file, name: test.titlePath().slice(3).join(" > ") };
  const outcome = test.expectedStatus === "failed" && test.outcome() === "expected" ? "skip" : OUTCOMES[test.outcome()];
  // One that a failed set-up or an earlier test of its series kept from running.
  const isStopped = outcome === "skip" && test.expectedStatus === "passed" && !process.argv.includes("--list");
  const text = isStopped ? "it had no turn" : test.results.flatMap((it) => it.errors.map(textOf)).join("\n");
  return {
    ...place,
    outcome: isStopped ? "fail" : outcome,
    text,
    line: test.location.line,
    retried: test.outcome() === "flaky",
  };
}

module.exports = class {
  errors = [];

  version() {
    return "v2";
  }

  printsToStdio() {
    return false;
  }

  onConfigure({ webServer }) {
    // One that is already up runs the checkout's code, and not this tree's.
    if (webServer) webServer.reuseExistingServer = false;
  }

  onBegin(suite) {
    this.suite = suite;
  }

  onError(error) {
    this.errors.push(error);
  }

  onEnd({ status }) {
    const tests = this.suite?.allTests() ?? [];
    const hasRun = this.errors.length === 0 || tests.some((it) => it.results.length > 0);
    if (!hasRun || status === "interrupted" || status === "timedout") return;
    for (const test of tests) write("case", caseOf(test));
    write("end");
  }
};
