// The package that this program is part of.

import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseFile } from "./files.js";

export const packageFolder = (): string => dirname(dirname(fileURLToPath(import.meta.url)));

export const version = (): string => parseFile(join(packageFolder(), "package.json"), JSON.parse).version;

/** It tells builds of one version apart. */
export const buildOf = (folder: string): string => readFileSync(join(folder, "pkg/inputs.sha256"), "utf8").slice(0, 16);

/** What npm must be given to install this very package: its commit if it came from git, and else its version. */
export function pinnedPackage(): string {
  const receipt = join(packageFolder(), "../.package-lock.json");
  const packages = existsSync(receipt) ? parseFile(receipt, JSON.parse).packages : undefined;
  const source = String(packages?.["node_modules/gatewright"]?.resolved).replace(/^(git\+https?:\/\/)[^/]*@/, "$1");
  return /^git\+[\w:/@.~%-]+#\w+$/.test(source) ? source : `gatewright@${version()}`;
}
