import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { EdgeRuntime } from "edge-runtime";
import { build } from "esbuild";
import { app, assertExplained, EXPECTED, SCENARIO } from "./project.js";

/** Does the platform's part: each `?module` import is compiled outside the sandbox, and handed in as a global. */
function wasmModules(globals) {
  return {
    name: "wasm-modules",
    setup(bundler) {
      bundler.onResolve({ filter: /\.wasm\?module$/ }, ({ path, resolveDir }) => ({
        path: join(resolveDir, path.replace("?module", "")),
        namespace: "wasm",
      }));
      bundler.onLoad({ filter: /./, namespace: "wasm" }, ({ path }) => {
        const name = `${basename(path, ".wasm")}Module`;
        globals[name] = new WebAssembly.Module(readFileSync(path));
        return { contents: `export default ${name};` };
      });
    },
  };
}

async function resultOnEdge(conditions, call) {
  const globals = {};
  const contents = `import * as gatewright from "gatewright"; ${SCENARIO}
    addEventListener("fetch", (event) => event.respondWith(${call}.then((result) => Response.json(result))));`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: app({}) },
    bundle: true,
    write: false,
    conditions,
    plugins: [wasmModules(globals)],
  });
  const runtime = new EdgeRuntime({
    initialCode: outputFiles[0].text,
    // In production nothing may be compiled at run time, but the emulator allows wasm unless it is told.
    codeGeneration: { strings: false, wasm: false },
    extend: (context) => Object.assign(context, globals),
  });
  const response = await runtime.dispatchFetch("http://127.0.0.1/");
  assert.equal(response.status, 200);
  return JSON.parse(await response.text());
}

test("edge-runtime, through edge-light", async () => {
  assert.deepEqual(await resultOnEdge(["edge-light", "worker", "browser"], "runScenario(gatewright, cases)"), EXPECTED);
});

test("the inline entry on edge-runtime names the condition to use", async () => {
  const result = await resultOnEdge(["worker", "browser"], "runWithoutWasm(gatewright)");
  assertExplained(result, /code generation disallowed/, /export condition.*"edge-light"/);
});
