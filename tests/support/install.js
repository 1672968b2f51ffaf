import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, tempFolder } from "./index.js";

export function npm(args, options) {
  return execFileSync("npm", [...args, "--loglevel=error"], { encoding: "utf8", ...options });
}

/** The path of a fresh `npm pack` tarball. */
export function pack() {
  const folder = tempFolder();
  return join(folder, npm(["pack", "--pack-destination", folder], { cwd: ROOT }).trim());
}

/** An otherwise empty project outside the checkout, with the package installed from `source`. */
export function install(source = pack(), options = {}) {
  const cwd = tempFolder();
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
  npm(["install", "--no-audit", "--no-fund", source], { cwd, ...options });
  return cwd;
}

/** The code blocks of one language in a Markdown page. */
export function codeBlocks(page, language) {
  const blocks = readFileSync(join(ROOT, page), "utf8").matchAll(
    new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\`$`, "gms"),
  );
  return Array.from(blocks, ([, code]) => code);
}
