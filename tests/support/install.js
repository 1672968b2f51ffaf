import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, tempFolder } from "./index.js";

export function npm(args, options) {
  return execFileSync("npm", [...args, "--loglevel=error"], { encoding: "utf8", ...options });
}

/** The path of an `npm pack` tarball. The files of one run share it, through the folder that scripts/test.js gives them. */
export function pack() {
  const shared = process.env.TEST_RUN_FOLDER ?? tempFolder();
  const tarball = join(shared, "gatewright.tgz");
  if (!existsSync(tarball)) {
    // Packed aside and then renamed, so that no other file reads half of it.
    const folder = mkdtempSync(join(shared, "pack-"));
    const name = npm(["pack", "--pack-destination", folder], { cwd: ROOT }).trim();
    renameSync(join(folder, name), tarball);
  }
  return tarball;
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
