// The proxy's policy: its flags, a server's hints, and the user's own function.

import type { ApprovalCall, PolicyVerdict } from "../../approval/gate/types.js";
import { isObject } from "../../arguments.js";
import { argumentError } from "../../errors.js";
import { gateWasm } from "../../gate/wasm.js";
import type { Policy } from "../approvals/policy.js";

export function verdictIn(answer: unknown): unknown {
  return isObject(answer) ? answer.verdict : answer;
}

export function policyOf(globs: Record<"allow" | "ask" | "deny", string[]>, own: Policy | undefined): Policy {
  const rules = JSON.stringify(globs);
  const fault = gateWasm.run((core) => core.faultInToolRules(rules));
  if (fault !== undefined) throw argumentError(fault);
  const ruleOn = ({ tool, context }: ApprovalCall, verdict?: string): Extract<PolicyVerdict, object> | null => {
    const isReadOnly = Object(Object(context).annotations).readOnlyHint === true;
    return JSON.parse(gateWasm.run((core) => core.ruleOnTool(rules, tool, isReadOnly, verdict)));
  };
  return async (call, options) => {
    if (own === undefined) return ruleOn(call) as PolicyVerdict;
    const answer = await own(structuredClone(call), options);
    const verdict = verdictIn(answer);
    const stricter = ruleOn(call, typeof verdict === "string" ? verdict : "");
    return stricter ? { ...(isObject(answer) && answer), reason: undefined, ...stricter } : answer;
  };
}
