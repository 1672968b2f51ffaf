import type { Awaitable } from "../../arguments.js";
import type { GateOutcome } from "../../generated/types.js";
import type { ApproverAnswer } from "../settle.js";
import type { ApprovalStore } from "../store/store.js";

/** One call of a tool. `runId` and `callId` together are its identity, so never use a pair twice. */
export interface ApprovalCall<Args = unknown> {
  runId: string;
  callId: string;
  tool: string;
  /** Plain JSON. */
  args: Args;
}

/** A call's one outcome. `auditLog` reads it as it is. */
export interface ApprovalRecord {
  /** The version of this format. */
  v: 1;
  runId: string;
  callId: string;
  tool: string;
  /** SHA-256, in hexadecimal, of the arguments' RFC 8785 JSON. Absent if they weren't plain JSON. */
  argsDigest?: string;
  /** The arguments as the approver edited them. */
  approvedArgs?: unknown;
  /** The digest of `approvedArgs`. */
  approvedDigest?: string;
  /** When the ask began, if there was one. */
  askedAt?: number;
  gate: GateOutcome;
}

/** An ask that has no answer yet. */
export interface PendingAsk extends ApprovalCall {
  /** What `decide` takes. It is not a secret. */
  id: string;
  argsDigest: string;
  askedAt: number;
  expiresAt?: number;
  /** Whether only a person can allow it. */
  requiresRealApproval: boolean;
}

/** What a policy says of a call. Any other answer, or a throw, denies it. */
export type PolicyVerdict = "allow" | "deny" | "ask" | { verdict: "ask"; requiresRealApproval?: boolean | undefined };

/** An answer to a pending ask. */
export interface ApprovalDecision {
  /** Who decided. Say `"person"` only if one did. */
  decidedBy: "person" | "policy" | "sla_timeout";
  allow: boolean;
  /** Their name. */
  approver?: string | undefined;
  /** A person's reason, which the model is told. */
  note?: string | undefined;
  /** With an allow, the arguments to run instead. */
  args?: unknown;
}

/** How a gate decides. Every callback may be async. */
export interface ApprovalGateOptions {
  /** Says whether a call needs an ask. By default, every call does. */
  policy?: ((call: ApprovalCall) => Awaitable<PolicyVerdict>) | undefined;
  /** Answers a live ask. An allow may carry edited `args`. `signal` aborts if the ask ends some other way. */
  approver?:
    | ((
        call: ApprovalCall,
        options: { signal: AbortSignal },
      ) => Awaitable<ApproverAnswer | (ApproverAnswer & { allow: boolean; args?: unknown })>)
    | undefined;
  /** How long the approver, and the policy, may each take. There is no limit by default. */
  timeoutMs?: number | undefined;
  /** Where calls are kept: by default in memory, for this gate alone. */
  store?: ApprovalStore | undefined;
  /** Gets each record that this gate mints, once it is stored. If it throws, the method that minted it rejects. */
  onRecord?: ((record: ApprovalRecord) => unknown) | undefined;
  /** The clock, in epoch milliseconds. */
  now?: (() => number) | undefined;
}

/** Decides whether tool calls may run, records why, and lets each run at most once. */
export interface ApprovalGate {
  /** Runs the policy and, if it asks, waits for the approver. A call that has a record gets that record again. */
  pass(call: ApprovalCall, options?: { signal?: AbortSignal | undefined }): Promise<ApprovalRecord>;
  /** Runs the policy and, if it asks, stores the ask for `decide` to answer later, from any process. */
  park(
    call: ApprovalCall,
    options?: { expiresAt?: number | undefined },
  ): Promise<{ status: "parked"; id: string } | { status: "settled"; record: ApprovalRecord }>;
  /** Answers a pending ask. The policy runs again before any allow. */
  decide(
    id: string,
    decision: ApprovalDecision,
  ): Promise<{ status: "settled" | "already_settled"; record: ApprovalRecord }>;
  /** The asks that have no answer, parked or live, oldest first. */
  pending(filter?: { runId?: string | undefined }): Promise<PendingAsk[]>;
  /** Settles the overdue asks, and returns their records. */
  sweep(): Promise<ApprovalRecord[]>;
  /** Claims the call's approval, running `pass` first if need be, and hands the tool the approved arguments. */
  execute<Args, Result>(
    call: ApprovalCall<Args>,
    tool: (args: Args) => Awaitable<Result>,
    options?: { signal?: AbortSignal | undefined },
  ): Promise<Result>;
  /** Settles a run's open asks as `task_aborted`, and refuses its calls from then on. */
  closeRun(runId: string): Promise<void>;
}
