// Rules on this machine: their file, and where a call's paths really lead.

import { readlinkSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, posix, resolve } from "node:path";
import type { ApprovalCall } from "../approval/gate/types.js";
import { jsonOf, RuleSet } from "../approval/rules/rules.js";
import type { Place, RulesPolicy } from "../approval/rules/types.js";
import { rulesWasm } from "../approval/rules/wasm.js";
import { optional, settings, text } from "../arguments.js";
import { parseFile } from "./text-file.js";

const MOST_LINKS = 40;
const LONGEST_PATH = 32_768;

function unlessMissing(read: () => string): string | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** Where a path leads, even if its end, or the end of a link on its way, is yet to be made. */
function realPathOf(path: string, hops = 0): string {
  const missing: string[] = [];
  for (let at = path; hops < MOST_LINKS && at !== dirname(at); at = dirname(at)) {
    const real = unlessMissing(() => realpathSync.native(at));
    if (real !== undefined)
      return missing.includes("..") ? realPathOf(join(real, ...missing), hops + 1) : join(real, ...missing);
    const target = unlessMissing(() => readlinkSync(at));
    if (target !== undefined) {
      const start = target.startsWith("/") ? target : `${dirname(at)}/${target}`;
      return realPathOf([start, ...missing].join("/"), hops + 1);
    }
    missing.unshift(basename(at));
  }
  return resolve(path);
}

/** @internal The folders of a call, and each of its paths that goes through a link. */
export function placeOf({ args }: Pick<ApprovalCall, "args">, folders: { root: string; cwd: string }): Place {
  const [root, cwd, home] = [folders.root, folders.cwd, homedir()].map((it) => realPathOf(resolve(it)));
  const place = { root, cwd, home };
  const links: Record<string, string> = {};
  for (const path of rulesWasm.run((core) => core.pathsIn(jsonOf(args, "call.args"), JSON.stringify(place)))) {
    // The core puts a slash before a drive's letter.
    const own = process.platform === "win32" ? path.replace(/^\/(?=\w:)/, "") : path;
    const real = path.length > LONGEST_PATH ? own : realPathOf(own);
    if (resolve(real) !== resolve(posix.normalize(own))) links[path] = real;
  }
  return Object.keys(links).length > 0 ? { ...place, links } : place;
}

/** @internal A file's rules, and the folder that their globs start from. An error names the file. */
export function readRules(file: string): { rules: RuleSet; root: string } {
  return { rules: parseFile(file, (json) => new RuleSet(json)), root: dirname(resolve(file)) };
}

/** Makes a policy of a file of rules, which follows the links in each call's paths. Those start from `cwd`. */
export function loadRulesPolicy(file: string, options: { cwd?: string | undefined } = {}): RulesPolicy {
  const { cwd = process.cwd() } = settings(options, "options", { cwd: optional(text) });
  const { rules, root } = readRules(text(file, "file"));
  return (call) => rules.ruleOn(call, placeOf(call, { root, cwd })).answer;
}
