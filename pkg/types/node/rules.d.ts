import type { RulesPolicy } from "../approval/rules/types.js";
/** Makes a policy of a file of rules, which follows the links in each call's paths. Those start from `cwd`. */
export declare function loadRulesPolicy(file: string, options?: {
    cwd?: string | undefined;
}): RulesPolicy;
