import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { ApprovalGateOptions } from "../../approval/gate/types.js";
import type { RuleSet } from "../../approval/rules/rules.js";
import type { RulesPolicy } from "../../approval/rules/types.js";
import { argumentError, messageOf } from "../../errors.js";
import { readRules } from "../../node/rules.js";

export type Policy = NonNullable<ApprovalGateOptions["policy"]>;

/** The function that a module exports by default, or as `policy`. */
export async function loadPolicy(file: string | undefined): Promise<Policy | undefined> {
  if (file === undefined) return undefined;
  const exported = await import(pathToFileURL(resolve(file)).href).catch((cause: unknown) => {
    throw argumentError(`--policy ${file}: ${messageOf(cause)}`, TypeError, { cause });
  });
  const policy = [exported.default, exported.policy].find((it) => typeof it === "function");
  if (policy) return policy;
  throw argumentError(`--policy ${file} must export a function, by default or as policy`);
}

export interface LoadedRules {
  rules: RuleSet;
  /** It reads each call's `context.place`, so it says the same in any process, and at any later time. */
  policy: RulesPolicy;
  /** The file's folder. */
  root: string;
}

export function loadRules(file: string): LoadedRules {
  const { rules, root } = readRules(file);
  return { rules, root, policy: (call) => rules.ruleOn(call, Object(call.context).place).answer };
}

/** The policy that `--rules` and `--policy` make together, if either is given. */
export async function loadPolicies(flags: {
  rules?: string | undefined;
  policy?: string | undefined;
}): Promise<Policy | undefined> {
  const [rules, own] = [flags.rules === undefined ? undefined : loadRules(flags.rules), await loadPolicy(flags.policy)];
  if (rules === undefined || own === undefined) return rules?.policy ?? own;
  return async (call, options) => rules.rules.together(await own(call, options), call, Object(call.context).place);
}
