// Preloaded through NODE_OPTIONS into each Node process of a test command. If the process is a test runner, this asks
// it for a report and for the selected tests, however deep in the project's own scripts it was started.

const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");

const { argv, env } = process;

function selection() {
  const { units, names, others } = JSON.parse(fs.readFileSync(path.join(__dirname, "selection.json"), "utf8"));
  const inTree = (paths) => paths?.map((it) => path.resolve(env.GATEWRIGHT_TREE, it));
  if (units?.length === 0) process.exit(0);
  return { files: inTree(units), others: inTree(others), pattern: names?.map(escapeForPattern).join("|") };
}

function escapeForPattern(text) {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}

/** An empty file stands for the report, so a runner that dies is seen to have been cut off. */
function claimReport(format) {
  const folder = env.GATEWRIGHT_REPORTS ?? path.join(__dirname, "reports/loose");
  const file = path.join(folder, `${process.pid}-${Date.now()}.${format}`);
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

function vitest() {
  if (["list", "bench", "init"].includes(argv[2])) return;
  // Older versions watch for changes even with no terminal.
  if (["watch", "dev"].includes(argv[2])) argv[2] = "run";
  const { files, pattern } = selection();
  const args = withoutFlags(
    argv.slice(2),
    /^--(reporter|output-?file(\.\w+)?|bail)$/i,
    /^(--passWithNoTests|--run|--watch|-w)$/,
  );
  const report = ["--reporter=default", "--reporter=json", `--outputFile.json=${claimReport("jest")}`, "--bail=0"];
  setArguments(args, [...report, ...nameFilter(pattern), "--run", "--passWithNoTests=true", ...(files ?? [])]);
}

function jest() {
  if (hasFlag(/^--(listTests|showConfig|clearCache)$/)) return;
  const { files, pattern } = selection();
  const args = withoutFlags(
    argv.slice(2),
    /^--output-?file$/i,
    /^(-b|--bail|--json|--passWithNoTests|--watch|--watchAll)$/,
  );
  const report = ["--json", `--outputFile=${claimReport("jest")}`, "--testLocationInResults", "--bail=0"];
  const paths = (files ?? []).map(hasFlag(/^--runTestsByPath$/) ? String : escapeForPattern);
  setArguments(args, [...report, ...nameFilter(pattern), "--watchAll=false", "--passWithNoTests=true", ...paths]);
}

function mocha() {
  const { others = [], pattern } = selection();
  claimReport("lines");
  const args = withoutFlags(argv.slice(2), /^(-R|--reporter)$/, /^(-b|--bail|-w|--watch)$/);
  const grep = pattern && !hasFlag(/^(-g|-f|--grep|--fgrep)$/) ? [`--grep=(?:${pattern})`] : [];
  // Naming files would only add to those of its configuration.
  const ignored = others.map((file) => `--ignore=${path.relative(".", file).replace(/[*?[\]{}()!+@]/g, "[$&]")}`);
  setArguments(args, [`--reporter=${path.join(__dirname, "mocha.cjs")}`, "--no-bail", ...grep, ...ignored]);
}

/** Node has read its flags by now, so it is started again with ours. */
function nodeTest() {
  const { files, pattern } = selection();
  const own = withoutFlags(process.execArgv, /^--test-reporter(-destination)?$/, /^--watch$/);
  const isRunner = own.includes("--test");
  const here = files?.filter((file) => file.startsWith(process.cwd() + path.sep) && fs.existsSync(file));
  if (isRunner && here?.length === 0) process.exit(0);
  const targets = isRunner && here ? here.map((file) => path.relative(".", file)) : argv.slice(1);
  const filter =
    pattern && !own.some((it) => it.startsWith("--test-name")) ? [`--test-name-pattern=(?:${pattern})`] : [];
  const reporters = ["spec", path.join(__dirname, "node-test.cjs")];
  const flags = reporters.flatMap((it) => [`--test-reporter=${it}`, "--test-reporter-destination=stdout"]);
  claimReport("lines");
  const options = env.NODE_OPTIONS?.replace(/--test-reporter(-destination)?[= ]\S+/g, "");
  const { status } = spawnSync(process.execPath, [...own, ...flags, ...filter, ...targets], {
    stdio: "inherit",
    env: { ...env, NODE_OPTIONS: options },
  });
  process.exit(status ?? 1);
}

function runnerOfThisProcess() {
  if (process.execArgv.includes("--test")) return nodeTest;
  if (!argv[1] || process.execArgv.some((it) => /^(-e|-p|--eval|--print)/.test(it))) return undefined;
  const isFile = fs.existsSync(argv[1]) && fs.statSync(argv[1]).isFile();
  const script = isFile ? fs.realpathSync(argv[1]) : argv[1];
  if (/\/vitest\/vitest\.mjs$/.test(script)) return vitest;
  if (/\/jest(-cli)?\/bin\/jest(\.js)?$|\/react-scripts\/scripts\/test\.js$/.test(script)) return jest;
  if (/\/mocha\/bin\/_?mocha(\.c?js)?$/.test(script)) return mocha;
  const isOwn = isFile && !/\/(node_modules|\.yarn)\//.test(script) && /\.[cm]?[jt]s$/.test(script);
  return isOwn && /(from |require\()["']node:test["']/.test(fs.readFileSync(script, "utf8")) ? nodeTest : undefined;
}

if (!env.GATEWRIGHT_INSIDE && require("node:worker_threads").isMainThread) runnerOfThisProcess()?.();
