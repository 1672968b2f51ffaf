// A wasm module for each grammar. They seldom change, so each is built again only when what it is made of does.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { cargoBuild, finishModule, GENERATED } from "./rust.js";

const CACHE = "target/grammars";
const SOURCES = ["src/wasm/grammar.rs", "src/verify/syntax/parser.rs", "scripts/compile/grammars.js"];

/** The grammars' C includes headers that WebAssembly has no library for, and that tree-sitter stands in for. */
function compilerFlags() {
  const metadata = execFileSync("cargo", ["metadata", "--format-version=1", "--locked"], { maxBuffer: 1 << 26 });
  const folder = dirname(JSON.parse(metadata).packages.find((it) => it.name === "tree-sitter-language").manifest_path);
  // An assertion would name the machine that built it.
  const flags = [`-I${join(folder, "wasm/include")}`, "-DNDEBUG"];
  // The scanner of C++ needs two names that those headers lack.
  flags.push("-includestddef.h", "-Dstatic_assert=_Static_assert");
  return { CFLAGS_wasm32_unknown_unknown: flags.join(" ") };
}

/** The bytes of each grammar's module, by its name. */
export async function buildGrammars() {
  const listed = readFileSync(`${GENERATED}/grammars.ts`, "utf8").matchAll(/new WasmModule\("(\w+)"/g);
  const versions = readFileSync("Cargo.lock", "utf8").match(/^name = "(tree-sitter.*|wasm-bindgen)"\n.*/gm);
  const inputs = [...versions, ...SOURCES.map((path) => readFileSync(path, "utf8"))];
  const digest = createHash("sha256").update(inputs.join()).digest("hex").slice(0, 16);
  mkdirSync(CACHE, { recursive: true });
  const modules = {};
  for (const [place, [, name]] of [...listed].entries()) {
    const file = `${CACHE}/${name}-${digest}.wasm`;
    if (!existsSync(file)) {
      cargoBuild("small", ["grammar"], "wasm,grammars", { ...compilerFlags(), GRAMMAR: String(place) });
      // Cutting the zeros out of its tables would make it a quarter heavier once compressed.
      const [, bytes] = await finishModule("grammar", ["--skip-pass=memory-packing"]);
      writeFileSync(file, bytes);
    }
    modules[name] = readFileSync(file);
  }
  return modules;
}
