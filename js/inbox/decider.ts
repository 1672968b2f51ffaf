// Who or what decided a call. The page, the terminal and the notices each put it in their own words.

import type { ApprovalRecord } from "gatewright";

export type Decider =
  | { kind: "an earlier approval" | "the policy" }
  /** `ending` is the settlement's kind. */
  | { kind: "nobody"; ending: string }
  /** A person, or a program that stands in for one. They may have given no name. */
  | { kind: "approver"; party: string; names: string[]; isRefusal: boolean };

export function deciderOf({ gate: { settlement }, rememberedFrom, approvedBy }: ApprovalRecord): Decider {
  if (settlement === undefined) return { kind: rememberedFrom ? "an earlier approval" : "the policy" };
  const { party, approver }: { party: string; approver?: string } = settlement.who;
  if (party !== "person" && party !== "policy") return { kind: "nobody", ending: settlement.kind };
  const names = approvedBy?.map((vote) => vote.approver) ?? (approver ? [approver] : []);
  return { kind: "approver", party, names, isRefusal: settlement.kind.endsWith("refused") };
}
