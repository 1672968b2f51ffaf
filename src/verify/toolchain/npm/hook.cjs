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
  const onlyLists = fs.existsSync(path.join(SCRATCH, "selection/list"));
  return {
    files: inTree(units),
    others: inTree(others),
    names: names ?? undefined,
    pattern: names?.map(escapeForPattern).join("|"),
    onlyLists,
  };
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

/** Claims a report, and gives what adds a line to it. */
function startReport(runner) {
  const [file, { appendFileSync }] = [claimReport(runner), fs];
  return (event, more) => appendFileSync(file, `${JSON.stringify({ event, ...more })}\n`);
}

/** The file of the project whose loading has led to this call. */
function loadingFile() {
  const { prepareStackTrace, stackTraceLimit } = Error;
  Object.assign(Error, { prepareStackTrace: (_, frames) => frames, stackTraceLimit: 100 });
  const files = new Error().stack.map((frame) => frame.getFileName() ?? "");
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  const end = files.findIndex((file) => file.startsWith("node:internal/modules"));
  const own = files
    .slice(0, end < 0 ? undefined : end)
    .findLast((file) => /^(file:|\/)/.test(file) && !file.includes("/node_modules/"));
  return own?.startsWith("file:") ? require("node:url").fileURLToPath(own) : (own ?? ownScript());
}

function textOf(error) {
  return String(error?.stack ?? error?.message ?? error);
}

/** `withValue` matches the flags that take the next word, and `bare` those that may stand alone. */
function withoutFlags(args, withValue, bare) {
  const isValue = (index) =>
    index > 0 && (withValue.test(args[index - 1]) || (bare?.test(args[index - 1]) && /^\d+$/.test(args[index])));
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

/** A runner lists its tests by skipping them all, for a name that none has. */
function nameFilter({ onlyLists, pattern = onlyLists ? "a^" : undefined }) {
  return pattern && !hasFlag(/^(-t|--test-?name-?pattern)$/i) ? [`--testNamePattern=${pattern}`] : [];
}

/** The real path of the script that this process runs, if it runs one. */
function ownScript() {
  if (!argv[1] || process.execArgv.some((it) => /^(-e|-p|--eval|--print)/.test(it))) return "";
  return fs.existsSync(argv[1]) && fs.statSync(argv[1]).isFile() ? fs.realpathSync(argv[1]) : argv[1];
}

module.exports = {
  claimReport,
  escapeForPattern,
  hasFlag,
  loadingFile,
  nameFilter,
  selection,
  setArguments,
  startReport,
  textOf,
  withoutFlags,
};

require("./tripwire.cjs");
// A script that sets NODE_OPTIONS gets only this file back.
if (env.GATEWRIGHT_PROBES) require("./probes.cjs");

// A runner's hook has `recognises(script)` and `start()`. One that any script may import has `listen()`, and waits for that.
if (!env.GATEWRIGHT_INSIDE && require("node:worker_threads").isMainThread) {
  const [folder, script] = [path.join(__dirname, "runners"), ownScript()];
  const runners = fs.readdirSync(folder).map((name) => require(path.join(folder, name)));
  const started = runners.find((runner) => runner.recognises?.(script));
  if (started) started.start();
  else for (const runner of runners) runner.listen?.();
}
