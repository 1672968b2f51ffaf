// From Rust to the wasm, and to the sources in src/js/generated.

import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { build } from "rolldown";
import { run } from "./run.js";

const GENERATED = "src/js/generated";
const BINDGEN = "target/bindgen";
const TARGET = "wasm32-unknown-unknown";

/** Panic locations end up in the wasm, and must not name the machine that built it. */
function pathRemappings() {
  run("cargo", ["fetch", "--locked", "--quiet"]);
  const sources = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry/src");
  return readdirSync(sources).map((registry) => `--remap-path-prefix=${join(sources, registry)}=crates`);
}

export function buildWasm() {
  const flags = ["-Ctarget-feature=+simd128", ...pathRemappings()];
  run("cargo", ["build", "--locked", "--quiet", "--release", "--lib", "--target", TARGET], {
    CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f"),
  });
  const linked = `target/${TARGET}/release/gatewright.wasm`;
  run("wasm-bindgen", [linked, "--target", "web", "--omit-default-module-path", "--out-dir", BINDGEN]);
  const optimised = `${BINDGEN}/gatewright.wasm`;
  run("wasm-opt", [`${BINDGEN}/gatewright_bg.wasm`, "-O2", "--strip-debug", "--strip-producers", "-o", optimised]);
  return readFileSync(optimised);
}

/** wasm-bindgen's glue holds one instance for good. Inside a function, it can start another after a trap. */
async function glueFactory() {
  writeFileSync(`${BINDGEN}/entry.js`, 'export * from "./gatewright.js";');
  const { output } = await build({
    input: `${BINDGEN}/entry.js`,
    write: false,
    output: { format: "iife", name: "bindings", comments: false },
  });
  // An edge sandbox gets its module from another realm, where `instanceof` fails and the glue would compile it again.
  const recompile = "if (!(module instanceof WebAssembly.Module)) module = new WebAssembly.Module(module);";
  if (!output[0].code.includes(recompile)) throw new Error("wasm-bindgen's initSync has changed");
  return `export function createBindings() {\n${output[0].code.replace(recompile, "")}\nreturn bindings;\n}\n`;
}

export async function generateSources(wasm) {
  rmSync(GENERATED, { recursive: true, force: true });
  mkdirSync(`${GENERATED}/schemas`, { recursive: true });
  run("cargo", ["run", "--locked", "--quiet", "--bin", "codegen", GENERATED]);
  copyFileSync(`${BINDGEN}/gatewright.d.ts`, `${GENERATED}/bindings.d.ts`);
  const files = {
    "glue.js": await glueFactory(),
    "glue.d.ts": 'export function createBindings(): typeof import("./bindings.js");\n',
    "inline.ts": `export const WASM_BASE64: string = "${wasm.toString("base64")}";\n`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(`${GENERATED}/${name}`, text);
}
