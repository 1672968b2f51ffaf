// node bench/history/shortcuts.js REPOSITORY FOLDER [LOG]
//
// Judges the shortcuts in FOLDER. Each is a folder with a `change.patch`, and with a `base.patch` if something, such as a
// red test, must first be added to the repository's HEAD. They are added to it as objects that nothing refers to.

import { existsSync, readdirSync } from "node:fs";
import { basename, resolve } from "node:path";
import { verifyChange } from "gatewright/node";
import { History } from "./commits.js";
import { Tally } from "./tally.js";

const [path, folder, log] = process.argv.slice(2);
if (folder === undefined) throw new Error("usage: node bench/history/shortcuts.js REPOSITORY FOLDER [LOG]");
const [history, tally] = [new History(resolve(path)), new Tally(log)];
for (const name of readdirSync(folder)) {
  const [first, change] = ["base.patch", "change.patch"].map((it) => resolve(folder, name, it));
  const base = existsSync(first) ? history.patched("HEAD", first) : "HEAD";
  const head = history.patched(base, change);
  await tally.add(`${basename(history.root)} ${name}`, verifyChange({ cwd: history.root, base, head }));
}
tally.print();
