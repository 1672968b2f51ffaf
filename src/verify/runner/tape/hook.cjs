// Asks tape for a report and for the selected tests, if this process turns out to load it.

const Module = require("node:module");
const { inspect } = require("node:util");
const { loadingFile, selection, startReport, textOf } = require("../hook.cjs");

const { env } = process;

function failureOf(result) {
  if (result.operator === "error") return textOf(result.error ?? result.actual);
  const values =
    "expected" in result ? `\nexpected: ${inspect(result.expected)}\nactual: ${inspect(result.actual)}` : "";
  return `${result.name}${values}\nat ${result.at}`;
}

function follow(test, file, titles, write) {
  const place = { file, name: titles.join(" > ") };
  let [failure, hasEnded] = [];
  // tape lets an exception end the process, and with it the tests that are yet to run.
  const { run } = test;
  test.run = () => {
    write("start", place);
    if (env.GATEWRIGHT_PROBES) env.GATEWRIGHT_TEST = `${file}\t${place.name}`;
    try {
      run.call(test);
    } catch (error) {
      test.error(error);
      test.end();
    }
  };
  test.on("test", (inner) => follow(inner, file, [...titles, inner.name], write));
  test.on("result", (result) => {
    if (typeof result === "string" || result.ok || result.todo || result.skip) return;
    if (hasEnded && !failure) write("case", { ...place, outcome: "fail", text: failureOf(result) });
    failure ??= failureOf(result);
  });
  test.once("end", () => {
    hasEnded = true;
    delete env.GATEWRIGHT_TEST;
    write("case", { ...place, outcome: failure ? "fail" : test._skip || test._todo ? "skip" : "pass", text: failure });
  });
}

function attach(results) {
  const { files, names } = selection("tape", { mayExit: false });
  const { push } = results;
  const harnesses = new Set();
  let write;
  results.push = function (test) {
    write ??= startReport("tape");
    if (!harnesses.has(this)) this.once("done", () => write("end"));
    harnesses.add(this);
    const file = loadingFile();
    const isChosen = (files?.includes(file) ?? true) && (names?.some((it) => test.name.startsWith(it)) ?? true);
    if (isChosen) follow(test, file, [test.name], write);
    else test._skip = true;
    return push.call(this, test);
  };
}

exports.listen = () => {
  const { load } = Module.prototype;
  Module.prototype.load = function (file) {
    load.call(this, file);
    if (file.endsWith("/tape/lib/results.js") && !env.GATEWRIGHT_INSIDE) attach(this.exports.prototype);
  };
};
