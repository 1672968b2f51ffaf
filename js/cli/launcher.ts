import { existsSync, realpathSync } from "node:fs";
import { delimiter, join } from "node:path";
import { shellWord } from "../gate/quoting.js";
import { foldersAbove } from "../node/paths.js";

/** The folder of the gatewright that a project has installed, if it has one. */
export function installedAbove(folder: string): string | undefined {
  const places = [folder, ...foldersAbove(folder)].map((it) => join(it, "node_modules/gatewright"));
  const found = places.find((it) => existsSync(join(it, "pkg/inputs.sha256")));
  return found && realpathSync(found);
}

/** The shell words that start gatewright from a project's folder, as portably as its install allows. */
export function launcherFrom(folder: string): string {
  if (installedAbove(folder)) return "npx --no-install gatewright";
  const own = realpathSync(process.argv[1] ?? "");
  const isOwn = (bin: string): boolean =>
    existsSync(join(bin, "gatewright")) && realpathSync(join(bin, "gatewright")) === own;
  // What npx puts on PATH is gone afterwards.
  const lasting = (process.env.PATH ?? "").split(delimiter).filter((bin) => !bin.includes("node_modules"));
  return lasting.some(isOwn) ? "gatewright" : `node ${shellWord(own)}`;
}
