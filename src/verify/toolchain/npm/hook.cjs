// Preloaded through NODE_OPTIONS into each Node process of a test command. If the process is a test runner, this asks
// it for a report and for the selected tests, however deep in the project's own scripts it was started.

const fs = require("node:fs");
const path = require("node:path");

const { argv, env } = process;
const SCRATCH = path.dirname(__dirname);

/** A runner none of whose tests are selected has nothing to do. */
function selection(runner, { mayExit = true } = {}) {
  const file = path.join(SCRATCH, "selection", `${runner}.json`);
  const { units, names, others } = fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, "utf8")) : {};
  const inTree = (paths) => paths?.map((it) => path.resolve(env.GATEWRIGHT_TREE, it));
  if (mayExit && units?.length === 0) process.exit(0);
  return { files: inTree(units), others: inTree(others), pattern: names?.map(escapeForPattern).join("|") };
}

function escapeForPattern(text) {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}

/** An empty file stands for the report, so a runner that dies is seen to have been cut off. */
function claimReport(runner) {
  const folder = env.GATEWRIGHT_REPORTS ?? path.join(SCRATCH, "reports/loose");
  const file = path.join(folder, `${process.pid}-${Date.now()}.${runner}`);
  fs.writeFileSync(file, "");
  // A runner that a test starts is the test's own business.
  env.GATEWRIGHT_INSIDE = "1";
  env.GATEWRIGHT_REPORT = file;
  return file;
}

/** `withValue` matches the flags that take the next word, and `bare` those that may stand alone. */
function withoutFlags(args, withValue, bare) {
  const isValue = (index) =>
    withValue.test(args[index - 1] ?? "") || (bare?.test(args[index - 1] ?? "") && /^\d+$/.test(args[index]));
  const isFlag = (name) => withValue.test(name) || bare?.test(name);
  return args.filter((arg, index) => !isFlag(arg.split("=")[0]) && !isValue(index));
}

function setArguments(args, added) {
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  argv.splice(2, argv.length, ...args.slice(0, end), ...added, ...args.slice(end));
}

function hasFlag(name) {
  return argv.some((arg) => name.test(arg.split("=")[0]));
}

function nameFilter(pattern) {
  return pattern && !hasFlag(/^(-t|--test-?name-?pattern)$/i) ? [`--testNamePattern=${pattern}`] : [];
}

/** The real path of the script that this process runs, if it runs one. */
function ownScript() {
  if (!argv[1] || process.execArgv.some((it) => /^(-e|-p|--eval|--print)/.test(it))) return "";
  return fs.existsSync(argv[1]) && fs.statSync(argv[1]).isFile() ? fs.realpathSync(argv[1]) : argv[1];
}

module.exports = { claimReport, escapeForPattern, hasFlag, nameFilter, selection, setArguments, withoutFlags };

require("./tripwire.cjs");
// A script that sets NODE_OPTIONS gets only this file back.
if (env.GATEWRIGHT_PROBES) require("./probes.cjs");

// Each runner's hook has `recognises(script)` and `start()`.
if (!env.GATEWRIGHT_INSIDE && require("node:worker_threads").isMainThread) {
  const [folder, script] = [path.join(__dirname, "runners"), ownScript()];
  const runners = fs.readdirSync(folder).map((name) => require(path.join(folder, name)));
  runners.find((runner) => runner.recognises(script))?.start();
}
