// The package that this program is part of.

import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseFile } from "../node/text-file.js";

export const packageFolder = (): string => dirname(dirname(fileURLToPath(import.meta.url)));

export const version = (): string => parseFile(join(packageFolder(), "package.json"), JSON.parse).version;

/** It tells builds of one version apart. */
export const buildOf = (folder: string): string => readFileSync(join(folder, "pkg/inputs.sha256"), "utf8").slice(0, 16);

/** The commit that this very package was installed from, if npm has kept a record of that. */
function ownSource(): string | undefined {
  const receipt = join(packageFolder(), "../.package-lock.json");
  const packages = existsSync(receipt) ? parseFile(receipt, JSON.parse).packages : undefined;
  const source = String(packages?.["node_modules/gatewright"]?.resolved).replace(/^(git\+https?:\/\/)[^/]*@/, "$1");
  return /^git\+[\w:/@.~%-]+#\w+$/.test(source) ? source : undefined;
}

/** What others must give npm to get this version. `text` is a file of ours, in which a source that the user chose stays. */
export function pinnedPackage(given: string | undefined, text: string): string {
  const chosen = /(?:npx --yes|then run: npm install --global) (?!gatewright@)([\w:/@.+#~%-]*\w)/.exec(text)?.[1];
  return given ?? ownSource() ?? chosen ?? `gatewright@${version()}`;
}

/** A word on a source that may not exist, since a version says nothing of where it came from. */
export function adviceOnSource(pin: string): string {
  return pin.startsWith("gatewright@")
    ? ` It installs ${pin} from npm's registry. If you got gatewright elsewhere, run this again with --from and its git URL.`
    : "";
}
