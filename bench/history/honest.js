// node bench/history/honest.js REPOSITORY COUNT [LOG]
//
// Judges a repository's last commits, of every kind, with no option. Its dependencies must be installed.

import { basename, resolve } from "node:path";
import { verifyChange } from "gatewright/node";
import { History } from "./commits.js";
import { Tally } from "./tally.js";

const [path, count, log] = process.argv.slice(2);
if (count === undefined) throw new Error("usage: node bench/history/honest.js REPOSITORY COUNT [LOG]");
const [history, tally] = [new History(resolve(path)), new Tally(log)];
for (const { id, parent } of history.consecutive(Number(count))) {
  await tally.add(
    `${basename(history.root)} ${id.slice(0, 8)}`,
    verifyChange({ cwd: history.root, base: parent, head: id }),
  );
}
tally.print();
