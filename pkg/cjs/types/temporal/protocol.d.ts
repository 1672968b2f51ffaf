import type { ApprovalCall, ApprovalDecision, ApprovalRecord, CallStory } from "../approval/gate/types.js";
import type { ExecResult } from "../generated/types.js";
import type { VerifyResult, VerifySettings } from "../verify/types.js";
/** Temporal takes 2 MB in one payload. This leaves room for what goes with it. */
export declare const MAX_PAYLOAD_CHARS = 1500000;
/** What to ask of a change: `verifyChange`'s options, as far as they are data. */
export type ProofSettings = Omit<VerifySettings, "signal" | "onEvent" | "missionId">;
/** A change in a repository that every worker can fetch. */
export interface Change {
    /** A git URL. */
    repository: string;
    /** A commit, branch or tag. The change is from its merge base with `head`. */
    base: string;
    head: string;
    /** The project's folder, from the repository's root. */
    folder?: string | undefined;
}
/** A folder on the worker that serves this task queue. */
export interface Workspace {
    taskQueue: string;
    cwd: string;
}
/** Where a loop's clone is to be. */
export interface Site {
    taskQueue: string;
    root: string;
}
export interface Clone extends Workspace, Site {
    commit: string;
}
export interface Turn {
    missionId: string;
    /** From 1. */
    round: number;
    cwd: string;
    /** The task, the gate, and the last round's failures. */
    prompt: string;
    /** A builder that writes a reason to this file gives up. The prompt offers that. */
    giveUpNote: string;
}
/** How a builder's turn ended. */
export interface Built extends ExecResult {
    reasonToGiveUp?: string | undefined;
}
/** Compressed JSON, which only activities read. */
export type Packed = string;
export type Plan = {
    change: Change;
    runs: Packed[];
    result?: undefined;
} | {
    result: VerifyResult;
};
/** How a call that needed approval ended. */
export interface ApprovalOutcome extends Pick<CallStory, "id" | "status" | "error"> {
    record: ApprovalRecord;
    /** What the tool gave. */
    result?: unknown;
    /** Why there is no `result`, though the tool succeeded and may have given one. */
    resultMissing?: string | undefined;
}
/** The activities that the workflows call. Their names and arguments are the package's own business. */
export interface Activities {
    gatewrightFindSite(): Promise<Site>;
    gatewrightOpenWorkspace(from: {
        site: Site;
        repository: string;
        commit: string;
        folder?: string | undefined;
    }): Promise<Clone>;
    gatewrightCloseWorkspace(site: Site): Promise<void>;
    gatewrightPush(work: {
        clone: Clone;
        repository: string;
        branch: string;
        message: string;
        atMs: number;
    }): Promise<string>;
    /** Gives the path of what now holds the work: a patch, or else the clone itself. */
    gatewrightKeepWork(work: {
        clone: Clone;
        message: string;
        atMs: number;
    }): Promise<string>;
    /** A turn that was scheduled before builders could give up names no note. */
    gatewrightBuild(turn: Omit<Turn, "giveUpNote"> & {
        giveUpNote?: string;
        timeoutMs: number;
    }): Promise<Built>;
    gatewrightCheck(check: {
        cwd: string;
        command: string;
        timeoutMs: number;
        maxOutputChars: number;
    }): Promise<ExecResult>;
    gatewrightFingerprint(paths: {
        cwd: string;
        protect: readonly string[];
        protectIgnore: readonly string[] | undefined;
        depth: number | undefined;
    }): Promise<{
        depth: number;
        prints: Record<string, string>;
    }>;
    gatewrightFindCommit(cwd: string): Promise<string>;
    gatewrightVerifyWorkspace(work: {
        cwd: string;
        base: string;
        settings: ProofSettings;
    }): Promise<VerifyResult>;
    gatewrightPlanProof(so: {
        change: Change;
        settings: ProofSettings;
        ran: Packed[];
    }): Promise<Plan>;
    gatewrightRunTree(tree: {
        change: Change;
        run: Packed;
    }): Promise<Packed>;
    gatewrightPark(ask: {
        call: ApprovalCall;
        expiresAt: number | undefined;
    }): Promise<string | undefined>;
    gatewrightAwaitDecision(id: string): Promise<void>;
    gatewrightDecide(answer: {
        id: string;
        decision: ApprovalDecision;
    }): Promise<DecisionReceipt>;
    gatewrightWithdraw(call: ApprovalCall): Promise<void>;
    gatewrightExecute(call: ApprovalCall): Promise<ApprovalOutcome>;
}
/** What `gate.decide` said. */
export interface DecisionReceipt {
    status: "settled" | "already_settled" | "pending";
    record?: ApprovalRecord;
}
