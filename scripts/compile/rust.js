// From Rust to the wasm modules, and to the sources in js/generated.

import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { build } from "rolldown";
import { run } from "./run.js";

export const GENERATED = "js/generated";
const BINDGEN = "target/bindgen";
const TARGET = "wasm32-unknown-unknown";
const MODULES = Array.from(readFileSync("Cargo.toml", "utf8").matchAll(/"src\/wasm\/(\w+)\.rs"/g), ([, name]) => name);
const OPTIMISER_FLAGS = ["-O2", "--strip-debug", "--strip-producers"];

/** Three modules are on hot paths. The others wait on a host, so their weight matters more than their speed. */
const PROFILES = {
  audit: "release",
  mission: "release",
  screen: "release",
  approval: "tiny",
  rules: "tiny",
  verify: "tiny",
};
/** Copies of inlined code compress badly. Neither a page with `approval` nor the tarball can spare that. */
const NO_INLINING = ["always-inline", "flexible-inline", "one-caller-inline"].flatMap((it) => [
  `--${it}-max-function-size`,
  "0",
]);
/** Lays the control flow out anew. It takes long, and saves the page with `approval` most of a kilobyte. */
const RESTRUCTURING = ["--strip-target-features", "--flatten", "--rereloop", "-O2", "-O2"];
const MORE_FLAGS = {
  approval: [...NO_INLINING, "--gufa", "-O2", "--skip-pass=memory-packing", ...RESTRUCTURING],
  gate: NO_INLINING,
  rules: NO_INLINING,
  verify: NO_INLINING,
};
const profileOf = (name) => PROFILES[name] ?? "small";

/** Panic locations end up in the wasm, and must not name the machine that built it. */
function pathRemappings() {
  run("cargo", ["fetch", "--locked", "--quiet"]);
  const sources = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry/src");
  return readdirSync(sources).map((registry) => `--remap-path-prefix=${join(sources, registry)}=crates`);
}

export function cargoBuild(profile, bins, features, env) {
  const flags = ["-Ctarget-feature=+simd128", ...pathRemappings()];
  const what = [...bins.map((name) => `--bin=${name}`), "--no-default-features", `--features=${features}`];
  run("cargo", ["build", "--locked", "--quiet", `--profile=${profile}`, ...what, "--target", TARGET], {
    CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f"),
    ...env,
  });
}

const tool = promisify(execFile);
const bind = (linked) =>
  tool("wasm-bindgen", [linked, "--target", "web", "--omit-default-module-path", "--out-dir", BINDGEN]);

/** Binds and optimises a module, unless it is the same as last time: that is most of a warm build. */
export async function finishModule(name, moreFlags = MORE_FLAGS[name] ?? []) {
  const flags = [...OPTIMISER_FLAGS, ...moreFlags];
  const [linked, stem] = [`target/${TARGET}/${profileOf(name)}/${name}.wasm`, `${BINDGEN}/${name}`];
  const digest = createHash("sha256").update(readFileSync(linked)).update(flags.join()).digest("hex");
  if (!existsSync(`${stem}.sha256`) || readFileSync(`${stem}.sha256`, "utf8") !== digest) {
    await bind(linked);
    await tool("wasm-opt", [`${stem}_bg.wasm`, ...flags, "-o", `${stem}.wasm`]);
    writeFileSync(`${stem}.sha256`, digest);
  }
  return [name, readFileSync(`${stem}.wasm`)];
}

/** Builds only what the type checker needs of each module, which takes a fraction of the time. */
export async function bindWasm() {
  cargoBuild("unoptimised", MODULES, "wasm");
  for (const name of MODULES) {
    // The glue that is left is not the optimised module's.
    rmSync(`${BINDGEN}/${name}.sha256`, { force: true });
    await bind(`target/${TARGET}/unoptimised/${name}.wasm`);
  }
}

/** The bytes of each module, by its name. */
export async function buildWasm() {
  for (const profile of new Set(MODULES.map(profileOf))) {
    cargoBuild(
      profile,
      MODULES.filter((name) => profileOf(name) === profile),
      "wasm",
    );
  }
  return Object.fromEntries(await Promise.all(MODULES.map((name) => finishModule(name))));
}

/** wasm-bindgen's glue holds one instance for good. Inside a function, it can start another after a trap. */
async function glueFactory(name) {
  writeFileSync(`${BINDGEN}/entry.js`, `export * from "./${name}.js";`);
  const { output } = await build({
    input: `${BINDGEN}/entry.js`,
    write: false,
    output: { format: "iife", name: "bindings", comments: false },
  });
  // An edge sandbox gets its module from another realm, where `instanceof` fails and the glue would compile it again.
  const recompile = "if (!(module instanceof WebAssembly.Module)) module = new WebAssembly.Module(module);";
  if (!output[0].code.includes(recompile)) throw new Error("wasm-bindgen's initSync has changed");
  // Temporal's sandbox forbids a registry. Whatever the package makes in wasm, it frees itself.
  const noRegistry = "const FinalizationRegistry = undefined;";
  return `export function createBindings() {\n${noRegistry}\n${output[0].code.replace(recompile, "")}\nreturn bindings;\n}\n`;
}

export async function generateSources() {
  rmSync(GENERATED, { recursive: true, force: true });
  mkdirSync(`${GENERATED}/schemas`, { recursive: true });
  run("cargo", ["run", "--locked", "--quiet", "--package", "codegen", GENERATED]);
  for (const name of MODULES) {
    copyFileSync(`${BINDGEN}/${name}.d.ts`, `${GENERATED}/${name}-bindings.d.ts`);
    writeFileSync(`${GENERATED}/${name}.js`, await glueFactory(name));
    const declaration = `export function createBindings(): typeof import("./${name}-bindings.js");\n`;
    writeFileSync(`${GENERATED}/${name}.d.ts`, declaration);
  }
}
