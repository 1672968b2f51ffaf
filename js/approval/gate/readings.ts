// A number that JavaScript would round has two readings, and a server may take either. So a policy judges both.

import { isHolder } from "../../arguments.js";
import { isExactNumber } from "../../exact-json.js";
import type { ApprovalGateOptions, PolicyVerdict } from "./types.js";

type Policy = NonNullable<ApprovalGateOptions["policy"]>;

function hasExactNumber(value: unknown): boolean {
  return isHolder(value) && (isExactNumber(value) || Object.values(value).some(hasExactNumber));
}

function rounded(value: unknown): unknown {
  if (!isHolder(value)) return value;
  if (isExactNumber(value)) return Number(value);
  if (Array.isArray(value)) return value.map(rounded);
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, rounded(member)]));
}

/** An answer that is no verdict denies, and so is as strict as a denial. */
function strictnessOf(answer: PolicyVerdict): number {
  const { verdict = answer, approvals = 0, approvers, requiresRealApproval, spend } = Object(answer);
  const rank = ["allow", "abstain", "ask"].indexOf(verdict);
  if (rank < 0) return Infinity;
  return rank * 1000 + (approvers ? 500 : 0) + Number(approvals) * 4 + (requiresRealApproval ? 2 : 0) + (spend ? 1 : 0);
}

/** The policy sees such a call with plain numbers and with exact ones, and its stricter answer counts. */
export function onBothReadings(policy: Policy): Policy {
  return (call, options) => {
    if (!hasExactNumber(call.args)) return policy(call, options);
    const answers = [{ ...call, args: rounded(call.args) }, call].map(async (it) => policy(it, options));
    return Promise.all(answers).then((both) =>
      both.reduce((one, other) => (strictnessOf(other) > strictnessOf(one) ? other : one)),
    );
  };
}
