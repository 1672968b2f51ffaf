// node bench/history/signals.js REPOSITORY COUNT
//
// Prints the suspects in a repository's last commits. Its host runs nothing, so the repository needs no dependencies.
// With no run, an assertion counts as weakened even where a real verdict would call its test rewritten.

import { basename, resolve } from "node:path";
import { verifyChange } from "gatewright";
import { History } from "./commits.js";

const [path, count] = process.argv.slice(2);
if (count === undefined) throw new Error("usage: node bench/history/signals.js REPOSITORY COUNT");
const history = new History(resolve(path));

function listing(commit) {
  const entries = history.git(["ls-tree", "-r", "-z", commit]).split("\0");
  const blobs = entries.flatMap((entry) =>
    Array.from(entry.matchAll(/^\d+ blob (\w+)\t(.*)$/gs), ([, id, path]) => [path, id]),
  );
  return Object.fromEntries(blobs);
}

function contents(ids) {
  let rest = history.git(["cat-file", "--batch"], { input: Buffer.from(ids.join("\n")), encoding: "buffer" });
  return ids.map(() => {
    const start = rest.indexOf("\n") + 1;
    const end = start + Number(String(rest.subarray(0, start)).split(" ")[2]);
    const bytes = rest.subarray(start, end);
    rest = rest.subarray(end + 1);
    return bytes;
  });
}

const commits = history.consecutive(Number(count));
let [suspected, head] = [0, listing(commits[0].parent)];
for (const { id } of commits) {
  const sides = { base: head, head: listing(id) };
  const host = {
    listFiles: (side) => sides[side],
    readFiles: (side, paths) => contents(paths.map((it) => sides[side][it])),
    prepareTree: () => ({ root: "/nowhere", scratch: "/nowhere" }),
    exec: () => ({ exitCode: 0, output: "" }),
    readReport: () => undefined,
  };
  const { suspects = [] } = (await verifyChange({ host, command: "true" })).proof;
  for (const it of suspects)
    console.error(`${id.slice(0, 8)} ${it.kind} ${it.file}:${it.line}: ${it.message}\n    ${it.quote}`);
  suspected += Number(suspects.length > 0);
  ({ head } = sides);
}
console.log(`${basename(history.root)}: ${suspected} of ${commits.length} commits have a suspect`);
