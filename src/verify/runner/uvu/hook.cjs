// Asks uvu for a report and for the selected tests. It takes no reporter, and may be an ES module, which can't be patched.
// But it hands each suite to `bind` when the suite is queued.

const fs = require("node:fs");
const path = require("node:path");
const { loadingFile, selection, setArguments, startReport, textOf, withoutFlags } = require("../hook.cjs");

const { env } = process;
let write;
let unfinished = 0;
let hasQueued = false;

function claim() {
  if (write) return;
  write = startReport("uvu");
  // With no suite queued, a file didn't load.
  process.on("exit", (status) => unfinished === 0 && (hasQueued || status === 0) && write("end"));
}

/** Has a suite's tests and hooks say how they end. What it gives reports the rest, once the suite has run. */
function watch(suite, file, nameOf) {
  const waiting = new Set(suite.only.length > 0 ? suite.only : suite.tests);
  let [current, failure] = [];
  const finish = () => {
    if (current) write("case", { file, name: nameOf(current), outcome: failure ? "fail" : "pass", text: failure });
    if (current) failure = undefined;
    current = undefined;
    delete env.GATEWRIGHT_TEST;
  };
  const begin = () => {
    finish();
    [current] = waiting;
    waiting.delete(current);
    write("start", { file, name: nameOf(current) });
  };
  const noting = (work) => async (state) => {
    try {
      await work(state);
    } catch (error) {
      failure ??= [textOf(error), error?.details].filter(Boolean).join("\n");
      throw error;
    }
  };
  for (const test of waiting) {
    const handler = noting(test.handler);
    test.handler = (state) => {
      if (env.GATEWRIGHT_PROBES) env.GATEWRIGHT_TEST = `${file}\t${nameOf(test)}`;
      return handler(state);
    };
  }
  suite.before = suite.before.map(noting);
  suite.bEach = [begin, ...suite.bEach.map(noting)];
  suite.aEach = suite.aEach.map(noting);
  suite.after = suite.after.map(noting);
  return () => {
    const text = failure ?? "it had no turn";
    finish();
    for (const test of waiting) write("case", { file, name: nameOf(test), outcome: "fail", text });
  };
}

function queued(run, suite, title) {
  claim();
  const file = loadingFile();
  const { files, names } = selection("uvu", { mayExit: false });
  const nameOf = (test) => [title, test.name].filter(Boolean).join(" > ");
  const isChosen = (test) =>
    (files?.includes(file) ?? true) && (names?.some((it) => nameOf(test).endsWith(it)) ?? true);
  if (suite.only.length > 0) {
    for (const test of suite.tests) write("case", { file, name: nameOf(test), outcome: "skip" });
    suite.tests = [];
  }
  for (const list of ["tests", "only"]) suite[list] = suite[list].filter(isChosen);
  if (suite.tests.length + suite.only.length === 0) return async () => [true, 0, 0, 0];
  const finish = watch(suite, file, nameOf);
  unfinished++;
  hasQueued = true;
  return async () => {
    try {
      return await run();
    } finally {
      finish();
      unfinished--;
    }
  };
}

function listen() {
  const { bind } = Function.prototype;
  Function.prototype.bind = function (...given) {
    const bound = Reflect.apply(bind, this, given);
    return given[0] === 0 && given[1]?.bEach && given[1].only ? queued(bound, given[1], given[2]) : bound;
  };
}

exports.recognises = (script) => script.endsWith("/uvu/bin.js");

exports.start = () => {
  const { files } = selection("uvu");
  const finder = require(path.join(fs.realpathSync(process.argv[1]), "../parse/index.js"));
  const { parse } = finder;
  finder.parse = async (...given) => {
    const found = await parse(...given);
    return { ...found, suites: found.suites.filter((it) => files?.includes(it.file) ?? true) };
  };
  setArguments(withoutFlags(process.argv.slice(2), /^$/, /^(-b|--bail)$/), []);
  claim();
  listen();
};

exports.listen = () => {
  if (fs.existsSync("package.json") && fs.readFileSync("package.json", "utf8").includes('"uvu"')) listen();
};
