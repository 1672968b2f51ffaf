// The licences of the libraries that are built into pkg/.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const BUNDLED_PACKAGES = [
  ...["@cfworker/json-schema", "diff", "fzstd", "jsonc-parser", "jose", "oauth4webapi", "openid-client"].map(
    (name) => `node_modules/${name}`,
  ),
  ...[
    "@preact/signals",
    "@preact/signals-core",
    "@tanstack/virtual-core",
    "anser",
    "diff",
    "preact",
    "preact-render-to-string",
  ].map((name) => `www/node_modules/${name}`),
];

const cargo = (...args) =>
  execFileSync("cargo", [...args, "--locked", "--features=wasm"], { encoding: "utf8", maxBuffer: 1 << 26 });

function crates() {
  const target = "wasm32-unknown-unknown";
  const tree = cargo(
    "tree",
    "--package=gatewright",
    "--edges=normal,no-proc-macro",
    "--prefix=none",
    `--target=${target}`,
  );
  const linked = new Set(tree.match(/^\S+ v\S+/gm));
  const { packages } = JSON.parse(cargo("metadata", "--format-version=1", `--filter-platform=${target}`));
  return packages
    .filter(({ name, version, source }) => source !== null && linked.has(`${name} v${version}`))
    .map((it) => ({ ...it, folder: dirname(it.manifest_path) }));
}

function npmPackage(folder) {
  const manifest = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  return { ...manifest, authors: [manifest.author?.name ?? manifest.author], folder };
}

/** For a package that names its licence and holds no text of it. */
function standardText(license, authors) {
  if (license !== "MIT") return `Its package holds no text of its licence, which is ${license}.`;
  const holders = authors.join(", ");
  return readFileSync("LICENSE", "utf8")
    .replace(/^Copyright.*/m, `Copyright (c) ${holders}`)
    .trim();
}

export function writeLicences(vendors) {
  const usersOf = new Map();
  for (const { name, version, license, authors, folder } of [
    ...crates(),
    ...[...BUNDLED_PACKAGES, ...vendors.sort()].map(npmPackage),
  ]) {
    const files = readdirSync(folder).filter(
      (it) => /^(\w+-)?(licen[sc]e|copying)/i.test(it) && statSync(join(folder, it)).isFile(),
    );
    // Where there is a choice, MIT is taken.
    const chosen = files.filter((it) => /mit/i.test(it) && !/ AND /.test(license));
    const texts = (chosen.length > 0 ? chosen : files)
      .sort()
      .map((it) => readFileSync(join(folder, it), "utf8").trim());
    const text = texts.join("\n\n") || standardText(license, authors);
    usersOf.set(text, [...(usersOf.get(text) ?? []), `${name} ${version} (${license})`]);
  }
  const sections = Array.from(usersOf, ([text, users]) => `${"=".repeat(80)}\n${users.join("\n")}\n\n${text}\n`);
  writeFileSync("pkg/THIRD-PARTY-LICENSES.txt", sections.join("\n"));
}
