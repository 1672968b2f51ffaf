// Preloaded into each Node process of a probed run. It notes each probe that is passed, once for each test.

const children = require("node:child_process");
const fs = require("node:fs");
const { syncBuiltinESMExports } = require("node:module");
const path = require("node:path");

const { env } = process;
const { GATEWRIGHT_PROBES } = env;
const { appendFileSync } = fs;
const FOLDER = path.join(__dirname, "running");
// Each takes the global object of the probe's code, and gives the running test's file and name, if it is its runner's.
const askers = fs.readdirSync(FOLDER).map((name) => require(path.join(FOLDER, name)));
const noted = new Set();

process.gatewrightEnter = (number, realm) => {
  const test = askers.reduce((found, ask) => found || ask(realm), "") || env.GATEWRIGHT_TEST || "\t";
  const line = `${number}\t${test}`;
  if (noted.has(line)) return;
  noted.add(line);
  appendFileSync(GATEWRIGHT_PROBES, `${line.replaceAll("\n", " ")}\n`);
};

/** A test may start a program with an environment of its own making, which would lose this. */
function withProbes(options) {
  if (!options?.env || options.env.GATEWRIGHT_PROBES) return options;
  const NODE_OPTIONS = `--require ${JSON.stringify(__filename)} ${options.env.NODE_OPTIONS ?? ""}`;
  return { ...options, env: { ...options.env, GATEWRIGHT_PROBES, NODE_OPTIONS } };
}

for (const method of ["spawn", "spawnSync", "exec", "execSync", "execFile", "execFileSync", "fork"]) {
  children[method] = new Proxy(children[method], {
    apply: (original, self, args) => Reflect.apply(original, self, args.map(withProbes)),
  });
}
syncBuiltinESMExports();
