import type { Rules, RulesOptions, RulesPolicy } from "./types.js";
/** Makes a policy of some rules, or of their JSON text. It throws if they are broken. It never looks at a disk. */
export declare function createRulesPolicy(rules: Rules | string, options?: RulesOptions): RulesPolicy;
