// Asks Playwright Test for a report and for the selected tests.

const path = require("node:path");
const { claimReport, escapeForPattern, hasFlag, selection, setArguments, withoutFlags } = require("../hook.cjs");

const { argv, env } = process;

exports.recognises = (script) => /\/(@playwright\/[\w-]+|playwright)\/cli\.js$/.test(script) && argv[2] === "test";

exports.start = () => {
  const { files = [], pattern, onlyLists } = selection("playwright");
  claimReport("playwright");
  // By convention this keeps a project from reusing a server that runs the checkout's code.
  env.CI ||= "1";
  const args = withoutFlags(argv.slice(2), /^--(reporter|max-failures)$/, /^(-x|--ui|--headed)$/);
  const reporter = `--reporter=${path.join(__dirname, "../playwright-reporter.cjs")},dot`;
  const filter = pattern && !hasFlag(/^(-g|--grep)$/) ? [`--grep=${pattern}`] : [];
  const own = [reporter, "--max-failures=0", "--pass-with-no-tests", ...filter, ...(onlyLists ? ["--list"] : [])];
  setArguments([args[0], ...files.map(escapeForPattern), ...args.slice(1)], own);
};
