import { existsSync, realpathSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { shellWord } from "../gate/quoting.js";

/** The shell words that start this very program from a project's folder, as portably as its install allows. */
export function launcherFrom(folder: string): string {
  const own = realpathSync(process.argv[1] ?? "");
  const isOwn = (bin: string): boolean =>
    existsSync(join(bin, "gatewright")) && realpathSync(join(bin, "gatewright")) === own;
  for (let at = folder; at !== dirname(at); at = dirname(at)) {
    const installed = join(at, "node_modules/gatewright/pkg/cli.js");
    if (existsSync(installed) && realpathSync(installed) === own) return "npx --no-install gatewright";
  }
  // What npx puts on PATH is gone afterwards.
  const lasting = (process.env.PATH ?? "").split(delimiter).filter((bin) => !bin.includes("node_modules"));
  return lasting.some(isOwn) ? "gatewright" : `node ${shellWord(own)}`;
}
