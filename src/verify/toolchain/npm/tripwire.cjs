// Notes each file that a process reads from the user's checkout, where it should have read its tree's.

const fs = require("node:fs");
const { syncBuiltinESMExports } = require("node:module");
const path = require("node:path");
const { fileURLToPath } = require("node:url");

const { GATEWRIGHT_CHECKOUT: CHECKOUT, GATEWRIGHT_TREE: TREE } = process.env;
const LIST = path.join(__dirname, "../reports/loose/escapes");
const { appendFileSync } = fs;
const noted = new Set();

function note(file) {
  const name = String(file).startsWith("file:") ? fileURLToPath(file) : file;
  if (typeof name !== "string" || !name.startsWith(`${CHECKOUT}/`) || name.startsWith(TREE) || noted.has(name)) return;
  noted.add(name);
  appendFileSync(LIST, `${path.relative(CHECKOUT, name)}\n`);
}

/** Node's loaders and the runners' own read source through these. */
function watch(holder, method) {
  holder[method] = new Proxy(holder[method], {
    apply(original, self, args) {
      try {
        note(args[0]);
      } catch {
        // The run is over, or the argument is one that the original refuses.
      }
      return Reflect.apply(original, self, args);
    },
  });
}

if (CHECKOUT) {
  for (const method of ["readFileSync", "openSync"]) watch(fs, method);
  watch(fs.promises, "readFile");
  syncBuiltinESMExports();
}
