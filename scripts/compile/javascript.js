// From TypeScript to the modules and declarations in pkg/.

import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { build } from "rolldown";
import { run } from "./run.js";

const DECLARATIONS = "target/declarations";

/** Each import of the package, and its source under src/js. */
const ENTRIES = { index: "index", node: "node/index" };

/** These hold no wasm. They reach the core by importing "gatewright", so each runtime gets its own root entry. */
const ADD_ONS = {
  sql: "sql/index",
  ai: "adapters/ai",
  "openai-agents": "adapters/openai-agents",
  langgraph: "adapters/langgraph",
  claude: "adapters/claude",
};

/** The runtimes that can't compile inline wasm. Each gets a root entry that imports the .wasm file instead. */
const EDGE_CONDITIONS = ["workerd", "edge-light"];

function wasmAsModule(condition) {
  return {
    name: "wasm-as-module",
    resolveId(source) {
      if (source === "./compile.js") return resolve(`src/js/core/compile-${condition}.ts`);
      return source.startsWith("./gatewright.wasm") ? { id: source, external: true } : null;
    },
  };
}

/** All that is portable goes in one chunk, which a page fetches with one request. */
const codeSplitting = { groups: [{ name: "core", test: /src.js.(?!node|cli)/ }] };

function bundle(entries, output, options = {}) {
  return build({
    input: Object.fromEntries(Object.entries(entries).map(([name, source]) => [name, `./src/js/${source}.ts`])),
    platform: "neutral",
    makeAbsoluteExternalsRelative: false,
    external: [/^node:/],
    transform: { target: "es2022" },
    // A constant that is inlined at each use can't be dropped or shared.
    optimization: { inlineConst: false },
    ...options,
    output: { chunkFileNames: "chunks/[name].js", minifyInternalExports: false, ...output },
  });
}

export async function buildJavaScript() {
  await bundle({ ...ENTRIES, cli: "cli/main" }, { dir: "pkg", format: "esm", codeSplitting });
  chmodSync("pkg/cli.js", 0o755);
  await bundle(ENTRIES, { dir: "pkg/cjs", format: "cjs", codeSplitting });
  for (const [name, source] of Object.entries(ADD_ONS)) {
    const options = { external: /^[^./]/ };
    await bundle({ [name]: source }, { dir: "pkg", format: "esm" }, options);
    await bundle({ [name]: source }, { dir: "pkg/cjs", format: "cjs" }, options);
  }
  for (const condition of EDGE_CONDITIONS) {
    const plugins = [wasmAsModule(condition)];
    await bundle({ [condition]: ENTRIES.index }, { dir: "pkg", format: "esm" }, { plugins });
  }
  writeFileSync("pkg/cjs/package.json", '{ "type": "commonjs", "sideEffects": false }\n');
}

/** Type-checks the source, and ships only the declarations that an entry can reach. */
export function buildTypes() {
  rmSync(DECLARATIONS, { recursive: true, force: true });
  run("tsc", []);
  const reached = new Set(Object.values({ ...ENTRIES, ...ADD_ONS }));
  for (const module of reached) {
    const text = readFileSync(`${DECLARATIONS}/${module}.d.ts`, "utf8");
    for (const [, path] of text.matchAll(/(?:from |import\()["'](\.[^"']+)\.js["']/g)) {
      reached.add(join(dirname(module), path));
    }
    for (const folder of ["pkg/types", "pkg/cjs/types"]) {
      mkdirSync(dirname(`${folder}/${module}`), { recursive: true });
      writeFileSync(`${folder}/${module}.d.ts`, text);
    }
  }
}
