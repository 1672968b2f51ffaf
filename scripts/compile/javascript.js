// From TypeScript to the modules and declarations in pkg/.

import { chmodSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { build } from "rolldown";
import { commandLineEntry, entryFor, findNeeds, writeWasmSources } from "./entries.js";
import { run } from "./run.js";

const DECLARATIONS = "target/declarations";

/** Each import of the package, and its source under js/. */
const ENTRIES = {
  index: "index",
  node: "node/index",
  server: "server/index",
  temporal: "temporal/index",
  workflows: "temporal/workflows/index",
};

/** These hold no wasm. They reach the core by importing "gatewright", so each runtime gets its own root entry. */
const ADD_ONS = {
  sql: "sql/index",
  inbox: "inbox/index",
  ai: "adapters/ai",
  "openai-agents": "adapters/openai-agents",
  langgraph: "adapters/langgraph",
  langchain: "adapters/langchain",
  mastra: "adapters/mastra",
  claude: "adapters/claude",
};

/** All that is portable goes in one chunk, which a page fetches with one request. */
const codeSplitting = {
  groups: [{ name: "core", test: (id) => /^js.(?!node|cli|sql|temporal|server|inbox)/.test(relative(".", id)) }],
};

/** Modules that are built apart, by how their importers name them, and their files in pkg/. */
const APART = {
  "../vendor/mcp.js": "./vendor/mcp.js",
  "../vendor/spawn.js": "./vendor/spawn.js",
  "./vendor/sandbox.js": "./vendor/sandbox.js",
  "../vendor/postgres.js": "./vendor/postgres.js",
  "../../inbox/index.js": "./inbox.js",
  "./page.js": "./inbox-page.js",
  "./proof-page.js": "./proof-page.js",
  "./schema-validator.js": "./inbox-validator.js",
};
const keeping = (apart) => ({
  name: "apart",
  resolveId: (id) => (id in apart ? { id: apart[id], external: true } : null),
});

/** Builds the libraries that the command line loads on demand, and gives the folders of their packages. */
async function buildVendors() {
  const folders = new Set();
  for (const name of ["mcp", "postgres", "sandbox", "spawn"]) {
    const { output } = await build({
      input: `./js/cli/vendor/${name}.ts`,
      platform: "node",
      treeshake: { moduleSideEffects: false },
      output: { file: `pkg/vendor/${name}.js`, codeSplitting: false, minify: true, comments: false },
    });
    for (const id of output[0].moduleIds) folders.add(/^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(id)?.[0]);
  }
  for (const arch of ["x64", "arm64"]) {
    cpSync(
      `node_modules/@anthropic-ai/sandbox-runtime/vendor/seccomp/${arch}/apply-seccomp`,
      `pkg/vendor/apply-seccomp-${arch}`,
    );
  }
  return [...folders].filter(Boolean);
}

function bundle(input, output, options = {}) {
  return build({
    input,
    platform: "neutral",
    plugins: [keeping(APART)],
    resolve: { mainFields: ["module", "main"] },
    makeAbsoluteExternalsRelative: false,
    external: [
      /^node:/,
      /^@temporalio\//,
      /^\.\/wasm\/\w+\.(inline|workerd|edge-light)\.js$/,
      "./wasm/lazy.cjs",
      "./hook-main.cjs",
    ],
    transform: { target: "es2022" },
    // A constant that is inlined at each use can't be dropped or shared.
    optimization: { inlineConst: false },
    ...options,
    output: { chunkFileNames: "chunks/[name].js", minifyInternalExports: false, comments: { jsdoc: false }, ...output },
  });
}

/** A tool's hook runs before every tool, so it is built apart, as CommonJS, which Node starts sooner. */
async function buildHook() {
  const output = (file) => ({ file, format: "cjs", codeSplitting: false, strict: true });
  await bundle("./js/cli/hook-entry.ts", output("pkg/hook-main.cjs"), { treeshake: { moduleSideEffects: false } });
  await bundle("./js/cli/hook-bin.ts", output("pkg/hook.cjs"));
  chmodSync("pkg/hook.cjs", 0o755);
}

/** It gives the folders of the packages that it built in. */
export async function buildJavaScript(modules, grammars) {
  const needs = {};
  for (const [name, source] of Object.entries(ENTRIES)) needs[name] = await findNeeds(source);
  const entry = (name, runtime) => entryFor(ENTRIES[name], needs[name], runtime);
  const entries = (runtime) => Object.fromEntries(Object.keys(ENTRIES).map((name) => [name, entry(name, runtime)]));
  const [inline, lazy] = [entries("inline"), entries("lazy")];
  const edge = {
    workerd: entry("index", "workerd"),
    "edge-light": entry("index", "edge-light"),
    "server.workerd": entry("server", "workerd"),
  };
  const cli = commandLineEntry(Object.keys({ ...modules, ...grammars }));
  // Several entries share the server, which is therefore in pkg/chunks.
  const plugins = [
    keeping({ ...APART, "./page.js": "../inbox-page.js", "./schema-validator.js": "../inbox-validator.js" }),
  ];
  await bundle(
    { ...inline, ...edge, lazy: lazy.index, cli },
    { dir: "pkg", format: "esm", codeSplitting },
    { plugins },
  );
  chmodSync("pkg/cli.js", 0o755);
  await buildHook();
  await bundle(lazy, { dir: "pkg/cjs", format: "cjs", codeSplitting });
  for (const [name, source] of Object.entries(ADD_ONS)) {
    const [input, options] = [{ [name]: `./js/${source}.ts` }, { external: /^[^./]/ }];
    await bundle(input, { dir: "pkg", format: "esm" }, options);
    const transform = { target: "es2022", define: { "import.meta.url": "__filename" } };
    await bundle(input, { dir: "pkg/cjs", format: "cjs" }, { ...options, transform });
  }
  const validator = { "inbox-validator": "./js/inbox/schema-validator.ts" };
  await bundle(validator, { dir: "pkg", format: "esm", minify: true });
  await bundle(validator, { dir: "pkg/cjs", format: "cjs", minify: true });
  await bundle({ "audit-thread": "./js/cli/audit/thread.ts" }, { dir: "pkg", format: "esm" });
  await bundle({ unpack: "./js/wasm/unpack.ts" }, { dir: "pkg/wasm", format: "esm" });
  writeWasmSources(modules, grammars);
  await bundle({ unpack: "./js/wasm/unpack.ts" }, { dir: "pkg/cjs/wasm", format: "cjs" });
  writeFileSync("pkg/cjs/package.json", '{ "type": "commonjs", "sideEffects": false }\n');
  return buildVendors();
}

export function checkTypes() {
  rmSync(DECLARATIONS, { recursive: true, force: true });
  run("tsc", []);
}

/** Ships only the declarations that an entry can reach. */
export function copyDeclarations() {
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
