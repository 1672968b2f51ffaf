import type { ApprovalCall, PolicyVerdict } from "../gate/types.js";
type Texts = string | readonly string[];
type Scalar = string | number | boolean;
/** A rule matches a call that fits all of its `tool`, `path`, `command` and `args`. `pkg/schemas/rules.json` documents each. */
export interface Rule {
    name?: string;
    tool?: Texts;
    path?: Texts;
    command?: Texts;
    args?: Record<string, Scalar | readonly Scalar[] | {
        above?: number;
        below?: number;
        matches?: string;
    }>;
    verdict: "allow" | "ask" | "deny";
    reason?: string;
    approvers?: Texts;
    approvals?: number;
    expires?: string;
}
/** Which tool calls are allowed, asked and denied. */
export interface Rules {
    $schema?: string;
    rules: readonly Rule[];
    /** For what no rule matches. With none, the policy abstains. */
    default?: "allow" | "ask" | "deny";
}
/** Where a call is made. Each is a whole path. */
export interface Place {
    /** The folder that a rule's globs start from. */
    root?: string | undefined;
    /** The folder that the call's paths start from. By default it is the root. */
    cwd?: string | undefined;
    home?: string | undefined;
    /** Where each of the call's paths that goes through a link really leads. */
    links?: Record<string, string[]> | undefined;
    /** The files that each of its paths with wildcards stands for. */
    matches?: Record<string, string[]> | undefined;
}
export interface RulesOptions {
    place?: Place | ((call: ApprovalCall) => Place | undefined) | undefined;
}
export type RulesVerdict = Extract<PolicyVerdict, object>;
/** A policy that needs only a call's tool and arguments, and answers at once. */
export type RulesPolicy = (call: ApprovalCall) => RulesVerdict;
export {};
