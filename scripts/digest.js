// The digest of everything that pkg/ is built from. Run as a script, it fails if the committed pkg/ is stale.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const DIGEST_FILE = "pkg/inputs.sha256";
const INPUTS = [
  "src",
  "js",
  "scripts/codegen",
  "scripts/compile.js",
  "scripts/compile",
  "Cargo.toml",
  "Cargo.lock",
  "tsconfig.json",
  "www",
  "examples/logs",
];
const NOT_SOURCES = ["js/generated", "www/node_modules"];
const BUILD_TOOLS = [
  "@anthropic-ai/sandbox-runtime",
  "@modelcontextprotocol/client",
  "binaryen",
  "cross-spawn",
  "eventsource-parser",
  "undici",
  "fzstd",
  "postgres",
  "jsonc-parser",
  "rolldown",
  "typescript",
];

function filesIn(path) {
  if (NOT_SOURCES.includes(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(`${path}/${name}`));
}

export function inputsDigest() {
  const hash = createHash("sha256");
  for (const file of INPUTS.flatMap(filesIn)) hash.update(`${file}\0`).update(readFileSync(file));
  const { version, devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  return `${hash.update([version, ...BUILD_TOOLS.map((tool) => devDependencies[tool])].join()).digest("hex")}\n`;
}

export function isStale() {
  return !existsSync(DIGEST_FILE) || readFileSync(DIGEST_FILE, "utf8") !== inputsDigest();
}

if (process.argv[1] === fileURLToPath(import.meta.url) && isStale()) {
  console.error("pkg/ is stale: run `npm run compile` and commit it.");
  process.exit(1);
}
