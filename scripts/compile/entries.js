// The entries of pkg/. Each is a list of exports that hands every export the wasm modules that it calls, in the form that
// its runtime can load. So the JavaScript behind them is the same everywhere, and a bundle gets only the wasm it uses.

import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { constants, zstdCompressSync } from "node:zlib";
import { build } from "rolldown";

const FOLDER = "target/entries";

/** Base 64 hides a module's patterns from gzip, and makes it a third heavier. These can't afford that. */
const PACKED = ["approval", "audit", "rules"];

/** Node gets the others unpacked, since a tool's hook can't spare the time. An audit can, and the tarball needs the room. */
const PACKED_FOR_NODE = ["audit"];

const packedText = (bytes) =>
  zstdCompressSync(bytes, { params: { [constants.ZSTD_c_compressionLevel]: 19 } }).toString("base64");

const packed = (text) => `import { unpack } from "./unpack.js";\nexport default () => unpack("${text}");\n`;

/** Runtimes at the edge refuse to compile bytes, so their bundlers do it. */
const EDGE_SOURCES = {
  workerd: (name) => `import module from "./${name}.wasm";\nexport default module;\n`,
  "edge-light": (name) => `import module from "./${name}.wasm?module";\nexport default module;\n`,
};

/** Reading these would slow every import of the package, and their callers can await them. */
const DEFERRED = ["verify"];

/** A module's bytes in base 64, as an ES module and for `require`. */
function inlineSources(name, bytes) {
  const text = bytes.toString("base64");
  return {
    [`wasm/${name}.inline.js`]: PACKED.includes(name) ? packed(packedText(bytes)) : `export default "${text}";\n`,
    [`cjs/wasm/${name}.inline.js`]: PACKED_FOR_NODE.includes(name)
      ? `module.exports = require("./unpack.js").unpack("${packedText(bytes)}");\n`
      : `module.exports = "${text}";\n`,
  };
}

/**
 * The same, for a large module. Both formats share its text, since a second copy would add 2 MB to the tarball. A page with
 * no bundler runs that file as an ES module, where it can hand the text over only as a global.
 */
function deferredSources(name, bytes) {
  const digest = createHash("sha256").update(bytes).digest("hex").slice(0, 16);
  const global = `globalThis[Symbol.for("gatewright ${digest}")]`;
  return {
    [`cjs/wasm/${name}.text.js`]: `const text = "${packedText(bytes)}";
if (typeof module === "object" && module.exports) module.exports = text;
else ${global} = text;\n`,
    [`cjs/wasm/${name}.inline.js`]: `module.exports = require("./unpack.js").unpack(require("./${name}.text.js"));\n`,
    // A Temporal workflow is one webpack bundle, which can't fetch a chunk.
    [`wasm/${name}.inline.js`]: `import { unpack } from "./unpack.js";
export default async () => {
  const shared = await import(/* webpackMode: "eager" */ "../cjs/wasm/${name}.text.js");
  return unpack(${global} ?? shared.default);
};\n`,
  };
}

/** Grammars are deferred too. What is deferred is large, and so is packed. */
export function writeWasmSources(own, grammars) {
  const modules = { ...own, ...grammars };
  for (const folder of ["pkg/wasm", "pkg/cjs/wasm"]) mkdirSync(folder, { recursive: true });
  for (const [name, bytes] of Object.entries(modules)) {
    writeFileSync(`pkg/wasm/${name}.wasm`, bytes);
    for (const [runtime, source] of Object.entries(EDGE_SOURCES)) {
      writeFileSync(`pkg/wasm/${name}.${runtime}.js`, source(name));
    }
    const sources = DEFERRED.includes(name) || name in grammars ? deferredSources : inlineSources;
    for (const [path, text] of Object.entries(sources(name, bytes))) writeFileSync(`pkg/${path}`, text);
  }
  for (const [folder, from] of Object.entries({ "pkg/wasm": "../cjs/wasm", "pkg/cjs/wasm": "." })) {
    const lines = Object.keys(modules).map((name) => `exports.${name} = () => require("${from}/${name}.inline.js");\n`);
    writeFileSync(`${folder}/lazy.cjs`, lines.join(""));
  }
}

/** Where `require` exists, a module's bytes aren't even read until its first use. */
function importsOf(modules, runtime) {
  if (runtime === "lazy") return [`import { ${modules.join(", ")} } from "./wasm/lazy.cjs";`];
  return modules.map((name) => `import ${name} from "./wasm/${name}.${runtime}.js";`);
}

function writeEntry(name, text) {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(`${FOLDER}/${name}.js`, text);
  return `./${FOLDER}/${name}.js`;
}

async function shaken(text) {
  const { output } = await build({
    input: writeEntry("probe", text),
    external: [/^node:/, /^@temporalio\//, "openid-client", /\/page\.js$/],
    write: false,
  });
  return output[0];
}

/** For each export of a source under js/, the wasm modules that are left once a bundler has dropped all else. */
export async function findNeeds(source) {
  const { exports, code } = await shaken(`export * from "../../js/${source}.ts";`);
  // One file is far quicker to shake again than the whole tree.
  writeEntry("whole", code);
  const needs = {};
  for (const name of exports) {
    const { code } = await shaken(`export { ${name} } from "./whole.js";`);
    needs[name] = Array.from(code.matchAll(/new WasmModule\("(\w+)"/g), ([, module]) => module).sort();
  }
  return needs;
}

/** Writes the entry for a source on one kind of runtime, and gives its path. */
export function entryFor(source, needs, runtime) {
  const modules = [...new Set(Object.values(needs).flat())].sort();
  const lines = [
    `import * as api from "../../js/${source}.ts";`,
    'import { needing } from "../../js/wasm/sources.ts";',
    ...importsOf(modules, runtime),
    ...Object.entries(needs).map(([name, needed]) =>
      needed.length === 0
        ? `export { ${name} } from "../../js/${source}.ts";`
        : `export const ${name} = /* @__PURE__ */ needing(api.${name}, { ${needed.join(", ")} });`,
    ),
  ];
  return writeEntry(`${source.replaceAll("/", "-")}.${runtime}`, lines.join("\n"));
}

/** The command line is never bundled again, so it has every module. */
export function commandLineEntry(modules) {
  const lines = [
    "#!/usr/bin/env node",
    'import { main } from "../../js/cli/main.ts";',
    'import { needing } from "../../js/wasm/sources.ts";',
    ...importsOf(modules, "lazy"),
    `await needing(main, { ${modules.join(", ")} })();`,
  ];
  return writeEntry("cli", lines.join("\n"));
}
