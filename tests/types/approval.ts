import type { StandardJSONSchemaV1, StandardSchemaV1 } from "@standard-schema/spec";
import {
  type CallStatus,
  type CauseTableCoversEveryDeniedBy,
  type ClassifierDenyCause,
  createApprovalGate,
  DENIED_BY_MAY_VETO,
  type DeciderSettlement,
  type GateDisposition,
  type GateOutcome,
  gateOutcomeSchema,
  isDeniedBy,
  type ModeRefusal,
  type ModeRelease,
  type NobodyJudgedTableCoversEveryKind,
  SETTLEMENT_IS_REFUSAL,
  SETTLEMENT_KINDS,
  type Settlement,
  type SettlementPartiesMatchTheRecord,
  type SettlementRefusalTableCoversEveryKind,
  screenGateOutcome,
  settledByDecider,
  type VetoTableCoversEveryDeniedBy,
} from "gatewright";

declare const yes: boolean;
declare const word: unknown;
declare const cause: ClassifierDenyCause;
declare const refusal: ModeRefusal;
declare const fences:
  | SettlementPartiesMatchTheRecord
  | SettlementRefusalTableCoversEveryKind
  | NobodyJudgedTableCoversEveryKind
  | VetoTableCoversEveryDeniedBy
  | CauseTableCoversEveryDeniedBy;

export const settlements: Settlement[] = [
  { kind: yes ? "human_allowed" : "human_refused", who: { party: "person", approver: "a" }, when: 1, note: "n" },
  {
    kind: "approval_window_expired",
    who: yes ? { party: "host" } : { party: "engine", window: "approval_factory" },
    when: 1,
  },
  // @ts-expect-error: a person's word, ended by the engine
  { kind: "human_allowed", who: { party: "engine", window: "approval_factory" }, when: 1 },
  // @ts-expect-error: the other window
  { kind: "denial_limit_window_expired", who: { party: "engine", window: "approval_factory" }, when: 1 },
  // @ts-expect-error: a policy has no note
  { kind: "policy_refused", who: { party: "policy" }, when: 1, note: "n" },
  // @ts-expect-error: nobody has no name
  { kind: "no_approver", who: { party: "none", approver: "a" }, when: 1 },
];

const decided: DeciderSettlement = settledByDecider("person", "refused", undefined);
export const note: string | undefined = decided.kind === "human_refused" ? decided.note : decided.who.approver;

const released: ModeRelease = {
  mode: "bypassPermissions",
  askClass: "policy",
  classes: ["policy", "our_own"] as const,
};
export const dispositions: GateDisposition[] = [
  { kind: "allowed", released },
  { kind: "denied", deniedBy: "mode", cause, ...refusal },
];
export const sentences: string[] = ([] as GateOutcome[]).flatMap(screenGateOutcome);

export const literals: ["human_allowed", false, never] = [
  SETTLEMENT_KINDS[0],
  SETTLEMENT_IS_REFUSAL.human_allowed,
  fences,
];
export const mayVeto: boolean = isDeniedBy(word) && DENIED_BY_MAY_VETO[word];

export const schema: StandardSchemaV1<GateOutcome> = gateOutcomeSchema;
export const described: StandardJSONSchemaV1<GateOutcome> = gateOutcomeSchema;
export const inferred: StandardSchemaV1.InferOutput<typeof gateOutcomeSchema> = { disposition: { kind: "allowed" } };

const gate = createApprovalGate({
  keepArgs: (_args, { tool }) => ({ tool }),
  policy: ({ requester }, { stage }) =>
    stage === "request" && requester
      ? { verdict: "allow", rule: "small", spend: { budget: "refunds", amount: 1, limit: 5, otherwise: "deny" } }
      : { verdict: "ask", approvals: 2 },
});
export const status: CallStatus | undefined = (await gate.get({ runId: "run", callId: "call" }))?.status;
// A program from before `pending` was an answer still reads the record.
export const tool: string = (await gate.decide("id", { decidedBy: "person", allow: true, remember: "run" })).record
  .tool;
// @ts-expect-error: no such status
await gate.history({ status: "done" });
