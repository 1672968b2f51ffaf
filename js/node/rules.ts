// Rules on this machine: their file, and where a call's paths really lead.

import { homedir } from "node:os";
import { dirname, resolve } from "node:path";
import type { ApprovalCall } from "../approval/gate/types.js";
import { pathsIn, RuleSet, readAsked } from "../approval/rules/rules.js";
import type { Place, RulesPolicy } from "../approval/rules/types.js";
import { optional, settings, text } from "../arguments.js";
import { realPathOf, targetsOf } from "./links.js";
import { parseFile } from "./text-file.js";

/** @internal The folders of a call, and each of its paths that goes through a link. */
export function placeOf({ args }: Pick<ApprovalCall, "args">, folders: { root: string; cwd: string }): Place {
  const [root, cwd, home] = [folders.root, folders.cwd, homedir()].map((it) => realPathOf(resolve(it)));
  const place = { root, cwd, home };
  const links: Record<string, string[]> = {};
  for (const path of pathsIn(args, place)) {
    // The core puts a slash before a drive's letter.
    const targets = targetsOf(process.platform === "win32" ? path.replace(/^\/(?=\w:)/, "") : path);
    if (targets) links[path] = targets;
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
  return (call) => {
    const asked = readAsked(call);
    return rules.ruleOn(asked, placeOf(asked, { root, cwd })).answer;
  };
}
