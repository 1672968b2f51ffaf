import type { Awaitable } from "../../arguments.js";
import type { CallStatus, GateOutcome, PolicyFailure, PolicyStage } from "../../generated/types.js";
import type { ApproverAnswer } from "../settle.js";
import type { ApprovalStore } from "../store/store.js";
/** How a name was established. One that has neither was only typed. */
export type NameProof = "token" | "sign-in";
/** What is known of whoever answers, beside their name. */
export interface Standing {
    /** Their groups, which a policy's `approvers` may name. */
    groups?: string[] | undefined;
    provenBy?: NameProof | undefined;
}
/** One call of a tool. `runId` and `callId` together are its identity, so never use a pair twice. */
export interface ApprovalCall<Args = unknown> {
    runId: string;
    callId: string;
    tool: string;
    /** Plain JSON. A stored number that JavaScript would round comes back as an `ExactNumber`. */
    args: Args;
    /** The name of whoever the call is for, who then can't approve it unless the gate has `requesterMayApprove`. */
    requester?: string | undefined;
    requesterProvenBy?: NameProof | undefined;
    /** Plain JSON that helps to decide or explain the call, such as a ticket. */
    context?: unknown;
}
/** A call's part of a budget. */
export interface BudgetSpend {
    /** Any name. Put the day in it for a daily limit. */
    budget: string;
    amount: number;
    limit: number;
    /** What becomes of a call that would pass the limit. By default it is asked. */
    otherwise?: "ask" | "deny" | undefined;
}
/** One person's yes, where several are needed. */
export interface ApprovalVote extends Standing {
    approver: string;
    when: number;
    note?: string;
    /** On an open ask, the edit that they approved. */
    args?: unknown;
    /** On an unused approval of an edit, the edit's digest. */
    argsDigest?: string;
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
    /** What `keepArgs` kept of the arguments. */
    args?: unknown;
    /** The arguments as the approver edited them. */
    approvedArgs?: unknown;
    /** The digest of `approvedArgs`. */
    approvedDigest?: string;
    /** When the ask began, if there was one. */
    askedAt?: number;
    requester?: string;
    requesterProvenBy?: NameProof;
    context?: unknown;
    /** The policy's rule. If it denied the call after an approval, the rule that did. */
    rule?: string;
    /** The policy's reason, from the same answer as `rule`. */
    reason?: string;
    /** Present if the call was denied because the policy gave no verdict. */
    policyFailure?: PolicyFailure;
    /** `overLimit` says that the budget had no room for it. */
    spend?: BudgetSpend & {
        overLimit?: true;
    };
    /** Who could answer its ask, if the policy named anyone. */
    approvers?: string[];
    /** The groups of the person whose answer ended the ask. */
    approverGroups?: string[];
    approverProvenBy?: NameProof;
    /** Where several people had to approve, those who did. */
    approvedBy?: ApprovalVote[];
    /** Approvals that decided nothing, since the ask was then refused, expired, or approved with other arguments. */
    unusedApprovals?: ApprovalVote[];
    /** Present if this decision allows its tool for the rest of the run. */
    remember?: "run";
    /** The id of the call whose remembered decision allowed this one. */
    rememberedFrom?: string;
    /** The last moment at which the approval can be used. */
    validUntil?: number;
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
    rule?: string;
    reason?: string;
    /** `overLimit` says that the budget is why it is asked. */
    spend?: BudgetSpend & {
        overLimit?: true;
    };
    /** How many people must approve, if more than one. */
    approvals?: number;
    /** Who may answer it, if the policy named anyone. */
    approvers?: string[];
    /** Who has approved so far. */
    approvedBy?: ApprovalVote[];
}
/** All that the store knows of a call. Times are in epoch milliseconds. */
export interface CallStory {
    id: string;
    runId: string;
    callId: string;
    tool: string;
    /** A call that stays `claimed` is one whose process died, and someone must look. */
    status: CallStatus;
    /** When the call first came. A row of format version 1 that had no ask doesn't say. */
    calledAt?: number;
    /** Present while the ask is open. */
    ask?: PendingAsk;
    /** Present once the call is decided. */
    record?: ApprovalRecord;
    claimedAt?: number;
    finishedAt?: number;
    /** The message of what the tool threw, or why its end is `unconfirmed`. */
    error?: string;
    /** Who withdrew the approval: a person through `revoke`, or the policy on a recheck. */
    revocation?: Standing & {
        by: "person" | "policy";
        when: number;
        approver?: string;
        note?: string;
        rule?: string;
        reason?: string;
    };
    /** The `turn` that it first came with. */
    turn?: string;
    /** 1 if its first row had that format version. */
    storedAs?: number;
    /** What an edit cost, if that isn't the record's `spend` because its approver had no policy. */
    editSpend?: BudgetSpend & {
        overLimit?: true;
    };
}
/** What a policy says of a call. `abstain` leaves it to the proxy's flags, or else asks. Any other answer, or a throw, denies it. */
export type PolicyVerdict = "allow" | "deny" | "ask" | "abstain" | {
    verdict: "allow" | "deny" | "ask" | "abstain";
    /** Names what decided, for the record. */
    rule?: string | undefined;
    /** For the record and the approver. The model hears the reason for a denial. */
    reason?: string | undefined;
    /** With a denial: a standing rule made it, so its record says `persisted_rule`. */
    persisted?: boolean | undefined;
    /** With an ask: only a person can allow it. */
    requiresRealApproval?: boolean | undefined;
    /** With an ask: how many different named people must allow it. */
    approvals?: number | undefined;
    /** With an ask: who may answer it. Each is an exact name or `group:NAME`, or several of those joined by ` && `. */
    approvers?: string[] | undefined;
    /** With an ask: the longest that it stays open, and that its approval then holds. */
    expiresInMs?: number | undefined;
    /** Reserves an amount for the call. */
    spend?: BudgetSpend | undefined;
    /** The same as `spend.otherwise`. */
    otherwise?: "ask" | "deny" | undefined;
};
/** How far an allow reaches. */
interface ApprovalTerms extends Standing {
    /** How long it can be used, in place of the gate's `validForMs`. */
    validForMs?: number | undefined;
    /** Allows this tool for the rest of the run. It does nothing on an ask that only a person, or several, can allow. */
    remember?: "run" | undefined;
}
/** An answer to a pending ask. */
export interface ApprovalDecision extends ApprovalTerms {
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
    policy?: ((call: ApprovalCall, options: {
        stage: PolicyStage;
    }) => Awaitable<PolicyVerdict>) | undefined;
    /** Answers a live ask. An allow may carry edited `args`. `signal` aborts if the ask ends some other way. */
    approver?: ((call: ApprovalCall, options: {
        signal: AbortSignal;
        ask: PendingAsk;
    }) => Awaitable<ApproverAnswer | (ApproverAnswer & ApprovalTerms & {
        allow: boolean;
        args?: unknown;
    })>) | undefined;
    /** How long the approver, and the policy, may each take. There is no limit by default. */
    timeoutMs?: number | undefined;
    /** How long an approval can be used. There is no limit by default. */
    validForMs?: number | undefined;
    /** Runs the policy once more just before the claim, and revokes an approval that it no longer accepts. */
    recheck?: boolean | undefined;
    /** Keeps the arguments on the record, or what this function makes of them. By default only their digest is kept. */
    keepArgs?: boolean | ((args: unknown, call: ApprovalCall) => unknown) | undefined;
    /** How long the arguments of a call that had no ask are kept, before `sweep` takes them off its record. */
    keepArgsForMs?: number | undefined;
    /** Lets a call's requester answer its ask. They still never count where several must approve. */
    requesterMayApprove?: boolean | undefined;
    /** Where calls are kept: by default in memory, for this gate alone. */
    store?: ApprovalStore | undefined;
    /** Gets each ask that this gate opens, live or parked, once it is stored. */
    onAsk?: ((ask: PendingAsk) => unknown) | undefined;
    /** Gets what the gate goes on from: a callback that threw, a damaged row, or a write that must wait. By default it is logged. */
    onError?: ((error: Error) => unknown) | undefined;
    /** Gets each record that this gate mints, once it is stored. If it throws, the method that minted it rejects. */
    onRecord?: ((record: ApprovalRecord) => unknown) | undefined;
    /** The clock, in epoch milliseconds. */
    now?: (() => number) | undefined;
}
interface CallOptions {
    /** A label that is kept with a new call. The adapters tell by it which calls only share an id. */
    turn?: string | undefined;
}
/** Decides whether tool calls may run, records why, and lets each run at most once. */
export interface ApprovalGate {
    /** Runs the policy and, if it asks, waits for the approver. A call that has a record gets that record again. */
    pass(call: ApprovalCall, options?: CallOptions & {
        signal?: AbortSignal | undefined;
    }): Promise<ApprovalRecord>;
    /** Runs the policy and, if it asks, stores the ask for `decide` to answer later, from any process. */
    park(call: ApprovalCall, options?: CallOptions & {
        expiresAt?: number | undefined;
        expiresInMs?: number | undefined;
    }): Promise<{
        status: "parked";
        id: string;
    } | {
        status: "settled";
        record: ApprovalRecord;
    }>;
    /** Answers a pending ask. The policy runs again before any allow. `pending`, with no record, means that more must approve. */
    decide(id: string, decision: ApprovalDecision): Promise<{
        status: "settled" | "already_settled";
        record: ApprovalRecord;
    } | {
        status: "pending";
        record: never;
    }>;
    /** Withdraws an approval before its claim, or refuses an open ask. The story's `status` says whether it was in time. */
    revoke(id: string, by?: Standing & {
        approver?: string | undefined;
        note?: string | undefined;
    }): Promise<CallStory>;
    /** The call's record, once any process has settled it. An abort ends only the wait. */
    wait(id: string, options?: {
        signal?: AbortSignal | undefined;
    }): Promise<ApprovalRecord>;
    /** One call's story, if the store has it. */
    get(id: string | {
        runId: string;
        callId: string;
    }): Promise<CallStory | undefined>;
    /** Calls, newest first and 100 at a time by default. Pass `cursor` back for more, until it is `undefined`. */
    history(filter?: {
        runId?: string | undefined;
        tool?: string | undefined;
        status?: CallStatus | undefined;
        /** The earliest `calledAt`. */
        since?: number | undefined;
        limit?: number | undefined;
        cursor?: string | undefined;
    }): Promise<{
        items: CallStory[];
        cursor: string | undefined;
    }>;
    /** The asks that can still be answered, parked or live, oldest first. `after` is a page's last ask, or its id. */
    pending(filter?: {
        runId?: string | undefined;
        limit?: number | undefined;
        after?: string | PendingAsk | undefined;
    }): Promise<PendingAsk[]>;
    /** Settles the overdue asks, up to `limit` of them, and returns their records. Then it does whatever else is due. */
    sweep(options?: {
        limit?: number | undefined;
    }): Promise<ApprovalRecord[]>;
    /** Claims the call's approval, running `pass` first if need be, and hands the tool the approved arguments. */
    execute<Args, Result>(call: ApprovalCall<Args>, tool: (args: Args) => Awaitable<Result>, options?: CallOptions & {
        signal?: AbortSignal | undefined;
        /** Gives an approver's edit as the tool will read it, for the policy to see. If it throws, the approval is revoked. */
        readEdit?: ((args: unknown) => unknown) | undefined;
    }): Promise<Result>;
    /** As `execute`, for a tool that runs elsewhere. It gives the approved arguments, and leaves the call `claimed`. */
    claim<Args>(call: ApprovalCall<Args>, options?: CallOptions & {
        signal?: AbortSignal | undefined;
    }): Promise<{
        id: string;
        args: Args;
    }>;
    /** Stores how a claimed call ended, from any process. It does nothing to a call that isn't `claimed`. */
    finish(id: string, outcome?: {
        error?: string | undefined;
        unconfirmed?: boolean | undefined;
    }): Promise<void>;
    /** Settles a run's open asks as `task_aborted`, and refuses its calls from then on. */
    closeRun(runId: string): Promise<void>;
    /**
     * Has a sweep close the run after `closesAt`, unless it is renewed again. After `livesUntil`, no decision is
     * remembered for it. It rejects with `aborted` if the run is closed.
     */
    renewRun(runId: string, times: {
        closesAt: number;
        livesUntil?: number | undefined;
    }): Promise<void>;
    /** Deletes the calls of runs that closed before this time, and says how many. They still can't run again. */
    prune(options: {
        before: number;
    }): Promise<number>;
}
export {};
