// npm run bench [-- NAME...]

import { cpus } from "node:os";

const ALL = [
  "logs",
  "objects",
  "aggregate",
  "startup",
  "gate",
  "checkpoints",
  "protect",
  "approvals",
  "asks",
  "trips",
  "mcp",
  "server",
  "hook",
  "files",
  "verify",
  "temporal",
];
const names = process.argv.length > 2 ? process.argv.slice(2) : ALL;

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}\n`);
console.log("| Work | gatewright | Peer | Its time | Ratio |\n| --- | --- | --- | --- | --- |");
for (const name of names) await import(`./work/${name}.js`);
