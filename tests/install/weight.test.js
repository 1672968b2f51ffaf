import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import * as gatewright from "gatewright";
import { BUNDLERS } from "../support/bundlers.js";
import { install } from "../support/install.js";
import { outputOf, writeFiles } from "../support/tools.js";

const CONSTANTS = Object.keys(gatewright).filter((name) => /^[A-Z_]+$/.test(name));

const cwd = install();
const WASM = join(cwd, "node_modules/gatewright/pkg/wasm");
const MODULES = readdirSync(WASM).filter((name) => name.endsWith(".wasm"));

/** The most that a page may weigh, minified and gzipped, and the wasm modules that it carries, if it imports only this. */
const LIMITS = {
  screenGateOutcome: [40_000, ["screen.wasm"]],
  createApprovalGate: [120_000, ["approval.wasm"]],
};

/** The longest word of a module's inline form, which is its bytes. */
const inlineOf = (name) =>
  /[\w+/]{1000,}/.exec(readFileSync(join(WASM, name.replace("wasm", "inline.js")), "utf8"))?.[0];
const modulesIn = (code) =>
  MODULES.filter((name) => code.includes(inlineOf(name) ?? readFileSync(join(WASM, name), "base64")));

function assertWeight(t, contents, limit) {
  const bytes = contents.reduce((sum, it) => sum + gzipSync(it).length, 0);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes <= limit, `it is ${bytes} bytes`);
}

for (const entry of ["gatewright", "gatewright/node"]) {
  test(`${entry} leaves WebAssembly alone until the first call, and compiles only what that needs, once`, () => {
    const script = `
      const used = [];
      const construct = (Module, args) => (used.push("compiled"), new Module(...args));
      WebAssembly.Module = new Proxy(WebAssembly.Module, { construct });
      const real = WebAssembly;
      globalThis.WebAssembly = new Proxy(real, { get: (_, key) => (used.push(key), real[key]) });

      const { SETTLEMENT_KINDS, screenGateOutcome } = await import("${entry}");
      const onImport = [...used];
      SETTLEMENT_KINDS.forEach(screenGateOutcome);
      console.log(JSON.stringify([onImport, used.filter((it) => it === "compiled")]));`;
    const output = outputOf([process.execPath, "--input-type=module", "-e", script], { cwd });
    assert.deepEqual(JSON.parse(output), [[], ["compiled"]]);
  });
}

async function bundleOf(bundle, names) {
  const source = `import { ${names} } from "gatewright"; console.log(${names});`;
  const site = await bundle(writeFiles(mkdtempSync(join(cwd, "app-")), { "src/index.js": source }));
  const scripts = readdirSync(site, { recursive: true }).filter((path) => path.endsWith(".js"));
  return scripts.map((path) => readFileSync(join(site, path), "utf8")).join("");
}

for (const [name, bundle] of Object.entries(BUNDLERS)) {
  test(`${name} drops the wasm from a bundle of every constant`, async (t) => {
    const code = await bundleOf(bundle, CONSTANTS);
    t.diagnostic(`${code.length} characters`);
    assert.ok(code.includes("human_allowed"));
    assert.deepEqual(modulesIn(code), []);
    assert.ok(code.length < 10_000, `${code.length} characters are left`);
  });

  for (const [imported, [limit, modules]] of Object.entries(LIMITS)) {
    test(`${name} makes a page with ${imported} at most ${limit} bytes`, async (t) => {
      const code = await bundleOf(bundle, [imported]);
      assert.deepEqual(modulesIn(code), modules);
      assertWeight(t, [code], limit);
    });
  }
}

test("a Worker with screenGateOutcome uploads one wasm module, and at most 40000 bytes", (t) => {
  const source = 'import { screenGateOutcome } from "gatewright"; export default { fetch: screenGateOutcome };';
  const { outputFiles } = buildSync({
    stdin: { contents: source, resolveDir: cwd },
    ...{ bundle: true, minify: true, format: "esm", write: false },
    conditions: ["workerd", "worker", "browser"],
    // As wrangler does: what the bundle still imports goes beside it.
    external: ["*.wasm"],
  });
  const [{ text }] = outputFiles;
  assert.deepEqual([text.match(/\w+\.wasm\b/g), modulesIn(text)], [["screen.wasm"], []]);
  assertWeight(t, [text, readFileSync(join(WASM, "screen.wasm"))], 40_000);
});

test("each export works in a bundle of its own: it carries every module that its code can call", () => {
  for (const name of Object.keys(gatewright)) {
    const contents = `export { ${name} } from "gatewright";`;
    const options = { bundle: true, format: "esm", write: false, conditions: ["workerd"], external: ["*.wasm"] };
    const [{ text }] = buildSync({ stdin: { contents, resolveDir: cwd }, ...options }).outputFiles;
    const named = (pattern) => Array.from(text.matchAll(pattern), ([, module]) => module).sort();
    assert.deepEqual(named(/from "\.\/(\w+)\.wasm"/g), named(/new WasmModule\("(\w+)"/g), name);
  }
});

test("the package holds the JavaScript once for each module format", () => {
  const folder = join(WASM, "..");
  const scripts = readdirSync(folder, { recursive: true }).filter((it) => /^(?!dashboard).*\.js$/.test(it));
  const copies = scripts.filter((it) => readFileSync(join(folder, it), "utf8").includes("function createApprovalGate"));
  assert.deepEqual(copies.sort(), ["chunks/core.js", "cjs/chunks/core.js"]);
});
