// A node:test reporter. The built-in ones name no file, and count a file that exits early as a test that passed.

const { appendFileSync } = require("node:fs");
const { resolve } = require("node:path");

// A script that is run without `--test` turns out to be a runner only now.
const REPORT = process.env.GATEWRIGHT_REPORT ?? require("./hook.cjs").claimReport("node-test");
const KEPT_OUTPUT = 4000;

const write = (line) => appendFileSync(REPORT, `${JSON.stringify(line)}\n`);
const isWholeFile = ({ nesting, name, file }) => nesting === 0 && file === resolve(name);

function textOf(error) {
  const cause = error?.cause ?? error;
  return String(cause?.stack ?? cause?.message ?? cause);
}

/** A file that reported no test. It may be a plain script, whose assertions are its test. */
function writeWholeFile({ file, details }, passed, output) {
  write(passed ? { event: "script", file } : { event: "unloaded", file, text: output || textOf(details.error) });
}

module.exports = async function* reporter(events) {
  const outputs = new Map();
  const open = [];
  let finished = [];
  for await (const { type, data } of events) {
    if (type === "test:stderr") {
      const file = resolve(data.file ?? "");
      outputs.set(file, ((outputs.get(file) ?? "") + data.message).slice(-KEPT_OUTPUT));
    } else if (type === "test:start") {
      open.splice(data.nesting, open.length, data);
    } else if (type === "test:pass" || type === "test:fail") {
      const { nesting, name, line, skip, todo, details } = data;
      if (isWholeFile(data)) {
        writeWholeFile(data, type === "test:pass", outputs.get(data.file));
        continue;
      }
      const isOwnFailure = type === "test:fail" && details.error?.failureType !== "subtestsFailed";
      const outcome = skip !== undefined || todo !== undefined ? "skip" : isOwnFailure ? "fail" : "pass";
      const text = isOwnFailure ? textOf(details.error) : undefined;
      const path = [...open.slice(0, nesting).map((it) => it.name), name];
      const file = data.entryFile ?? open[0]?.file ?? data.file;
      if (details.type === "suite") {
        // Its hook or its body threw, which is why its tests were cancelled.
        const inside = finished.filter((it) => it.name.startsWith(`${path.join(" > ")} > `));
        for (const it of inside) if (isOwnFailure && it.isCancelled) it.text = text;
        if (isOwnFailure && inside.length === 0) finished.push({ file, name: path.join(" > "), outcome, text, line });
      } else {
        const isCancelled = details.error?.failureType === "cancelledByParent";
        finished.push({ file, name: path.join(" > "), outcome, text, line, isCancelled });
      }
      if (nesting > 0) continue;
      for (const it of finished) write({ event: "case", ...it });
      finished = [];
    }
  }
  write({ event: "end" });
};
