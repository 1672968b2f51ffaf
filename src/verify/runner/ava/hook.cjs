// Asks AVA for the selected tests. It takes no reporter, so this listens to what its workers tell it.

const children = require("node:child_process");
const { syncBuiltinESMExports } = require("node:module");
const threads = require("node:worker_threads");
const { hasFlag, selection, setArguments, startReport, textOf, withoutFlags } = require("../hook.cjs");

function failureOf({ err }) {
  const details = (err?.formattedDetails ?? err?.values ?? []).map((it) => `${it.label}\n${it.formatted}\n`);
  return [err?.message, ...details, textOf(err)].filter(Boolean).join("\n");
}

/** Each worker runs one file. */
function follow(worker, fileOf, write) {
  const waiting = new Set();
  let [trouble, hasTests] = [undefined, false];
  const add = (name, outcome, text) => write("case", { file: fileOf(), name, outcome, text });
  worker.on("message", (message) => {
    const event = message?.ava ?? {};
    if (event.type === "selected-test") {
      hasTests = true;
      if (event.skip || event.todo) add(event.title, "skip");
      else waiting.add(event.title);
    } else if (event.type === "test-passed" && waiting.delete(event.title)) {
      add(event.title, event.knownFailing ? "skip" : "pass");
    } else if (event.type === "test-failed" && waiting.delete(event.title)) {
      add(event.title, "fail", failureOf(event));
    } else if (/^(hook-failed|uncaught-exception|unhandled-rejection|internal-error)$/.test(event.type)) {
      trouble ??= failureOf(event);
    } else if (event.type === "process-exit") {
      trouble ??= `process.exit() was called\n${event.stack}`;
    }
  });
  return () => {
    for (const name of waiting) add(name, "fail", trouble ?? "it never finished");
    if (trouble && !hasTests) write("unloaded", { file: fileOf(), text: trouble });
    else if (trouble && waiting.size === 0) add("(the whole file)", "fail", trouble);
  };
}

function listenToWorkers(write) {
  const endings = [];
  threads.Worker = class extends threads.Worker {
    constructor(script, options) {
      super(script, options);
      const file = options?.workerData?.options?.file;
      if (file) endings.push(follow(this, () => file, write));
    }
  };
  const { fork } = children;
  children.fork = (...given) => {
    const child = fork(...given);
    const { send } = child;
    let file;
    child.send = (message, ...more) => {
      file ??= message?.ava?.options?.file;
      return send.call(child, message, ...more);
    };
    endings.push(follow(child, () => file, write));
    return child;
  };
  syncBuiltinESMExports();
  process.on("exit", () => {
    for (const end of endings) end();
    if (endings.length > 0) write("end");
  });
}

exports.recognises = (script) => /\/ava\/(entrypoints\/)?cli\.m?js$/.test(script) && process.argv[2] !== "reset-cache";

exports.start = () => {
  const { files = [], names = [] } = selection("ava");
  listenToWorkers(startReport("ava"));
  const canMatch = !hasFlag(/^(-m|--match)$/) && !names.some((name) => /^!|\\/.test(name));
  const matches = canMatch ? names.map((name) => `--match=${name}`) : [];
  const args = withoutFlags(process.argv.slice(2), /^$/, /^(--fail-fast|-w|--watch)$/);
  const globs = files.map((file) =>
    require("node:path")
      .relative(".", file)
      .replace(/[*?[\]{}()!]/g, "[$&]"),
  );
  setArguments(args, [...globs.filter((it) => !it.startsWith("..")), "--no-fail-fast", ...matches]);
};
