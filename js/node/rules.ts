// Rules on this machine: their file, and where a call's paths really lead.

import { homedir } from "node:os";
import { dirname, resolve } from "node:path";
import type { ApprovalCall } from "../approval/gate/types.js";
import { pathsIn, RuleSet, readAsked } from "../approval/rules/rules.js";
import type { Place, RulesPolicy } from "../approval/rules/types.js";
import { rulesWasm } from "../approval/rules/wasm.js";
import { optional, settings, text } from "../arguments.js";
import { lookUp, realPathOf } from "./links.js";
import { parseFile } from "./text-file.js";

/** A place is kept in its call's context, which has a limit. A wildcard with no listing is judged by its form. */
const MOST_LISTED_LENGTH = 16_384;

/** @internal The folders of a call, and each of its paths that goes through a link. */
export function placeOf({ args }: Pick<ApprovalCall, "args">, folders: { root: string; cwd: string }): Place {
  const [root, cwd, home] = [folders.root, folders.cwd, homedir()].map((it) => realPathOf(resolve(it)));
  const place = { root, cwd, home };
  const [links, matches]: [Record<string, string[]>, Record<string, string[]>] = [{}, {}];
  let room = MOST_LISTED_LENGTH;
  for (const path of pathsIn(args, place)) {
    // The core puts a slash before a drive's letter.
    const found = lookUp(process.platform === "win32" ? path.replace(/^\/(?=\w:)/, "") : path);
    if (found.links) links[path] = found.links;
    if (!found.matches) continue;
    const key = found.matches.length > 0 ? path : rulesWasm.call("keyOfUnmatched", path);
    room -= JSON.stringify([key, found.matches]).length;
    if (room > 0) matches[key] = found.matches;
  }
  const unlessEmpty = <T extends object>(it: T): T | undefined => (Object.keys(it).length > 0 ? it : undefined);
  return { ...place, links: unlessEmpty(links), matches: unlessEmpty(matches) };
}

/** @internal A file's rules, and the folder that their globs start from. An error names the file. */
export function readRules(file: string): { rules: RuleSet; root: string } {
  return { rules: parseFile(file, (json) => new RuleSet(json)), root: dirname(resolve(file)) };
}

/** Makes a policy of a file of rules, which follows the links in each call's paths. Those start from `cwd`. */
export function loadRulesPolicy(file: string, options: { cwd?: string | undefined } = {}): RulesPolicy {
  const { cwd = process.cwd() } = settings(options, "options", { cwd: optional(text) });
  const { rules, root } = readRules(text(file, "file"));
  return (call) => {
    const asked = readAsked(call);
    return rules.ruleOn(asked, placeOf(asked, { root, cwd })).answer;
  };
}
