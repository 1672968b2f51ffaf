import type { IssueCode } from "gatewright";

/** Each rule: what breaking it means in a few words, and then why it holds. */
export const RULES: Record<IssueCode, [title: string, explanation: string]> = {
  shape: [
    "Wrong shape",
    "Every required member must be there, and every member must have its type. null is a value, not an absence.",
  ],
  word: [
    "Unknown word",
    "Kinds, layers, parties, origins and states come from fixed sets. Only origins, ask classes, reasons and causes can be your own, in a vocabulary file.",
  ],
  party: [
    "Wrong party",
    "A settlement's kind fixes who ended the wait, and only a person leaves a note. Otherwise a policy's decision could pass for a person's.",
  ],
  I1: [
    "Half an ask",
    "An ask has both an origin, which says what raised it, and a settlement, which says how it ended. A call that asked nobody has neither.",
  ],
  I2: [
    "Refused by nobody",
    "A call that is denied by ask_resolution must have a settlement that is a refusal, to show who said no.",
  ],
  I3: [
    "Veto without the right",
    "After an approval, only policy, hook, org, persisted_rule, write_protection or read_boundary may still deny the call.",
  ],
  I4: ["Allowed despite a refusal", "If the ask ended in a refusal, the call must not be allowed."],
  I5: [
    "Misplaced cause",
    "A cause is unavailable or parse_error, and goes only with a denial by the classifier or by policy.",
  ],
  I6: [
    "Faulty classifier round",
    "A classifier round names the model that was requested and the one that was used. A fallback has a known cause, and leads to the model used.",
  ],
  I7: [
    "Improper release",
    "Only bypassPermissions waives an ask, on an allowed call with no settlement, and only if the ask's earliest class is one that may be released.",
  ],
  I8: [
    "Faulty mode denial",
    "A denial by the permission mode names the mode, the ask's class and all its classes. No other disposition has them.",
  ],
  M1: ["Success flag disagrees", "success is true exactly when the state is SUCCEEDED."],
  M2: ["Not finished", "A result has a terminal state: SUCCEEDED, PARTIAL, FAILED, CANCELLED, TIMED_OUT or CRASHED."],
  M3: [
    "Success without proof",
    "A mission has SUCCEEDED only if its work was verified and not rejected. Work that merely finished is PARTIAL.",
  ],
  M4: ["Never completed", "A mission can be SUCCEEDED or PARTIAL only if its executor completed."],
  M5: ["Failure called partial", "PARTIAL means not yet proven. Work whose verification failed has FAILED."],
  M6: ["Ends before it starts", "finishedAtMs must not be before startedAtMs."],
  G1: ["Run verdict disagrees", "A run passes exactly when it has results and all of them pass."],
  G2: [
    "Check verdict disagrees",
    "A check passes exactly when it did not time out and its exit code is the expected one.",
  ],
  G3: ["Exit code after a timeout", "A check that timed out never exited, so its exitCode is null."],
  json: [
    "Not JSON",
    "Each line or document must be one JSON value in UTF-8. A line is often cut short when its writer is stopped.",
  ],
  internal: ["Not screened", "The WebAssembly core could not run, so the record was not checked."],
  P1: [
    "Unreadable proof",
    "The result carries a proof that lacks a member, or is of a version that this release doesn't know.",
  ],
  P2: [
    "Proof contradicts itself",
    "What the tests did in the four trees doesn't lead to the verdict that the proof states.",
  ],
  P3: ["State differs from proof", "The result's state is not the one that its proof gives."],
  C1: [
    "Allowed twice",
    "A call is decided once. A second allowed outcome means that it ran twice, or was logged twice.",
  ],
  C2: ["Two endings", "A call is decided once, so two outcomes of one call can't differ."],
};

const TYPE_NAMES = new Map([
  ["gateOutcome", "Gate outcome"],
  ["missionResult", "Mission result"],
  ["gateRun", "Gate run"],
  ["openAsk", "Open ask"],
]);

export function typeName(type: string): string {
  return TYPE_NAMES.get(type) ?? type;
}
