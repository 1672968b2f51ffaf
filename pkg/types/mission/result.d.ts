import type { ExecutorOutcome, ExecutorOutcomeClassification, MissionResult } from "../generated/types.js";
type Defaulted = "evidenceRefs" | "verification" | "completionDecision" | "failures";
type Writable<T> = {
    -readonly [Key in keyof T]: T[Key];
};
/** A mission result before its `success` is derived. What claims nothing may be left out. */
export interface CreateMissionResultInput extends Writable<Omit<MissionResult, "success" | Defaulted>>, Writable<Partial<Pick<MissionResult, Defaulted>>> {
}
/** A deeply frozen result. It refuses a wrong type or word; contradictions are `screenMissionResult`'s to report. */
export declare function createMissionResult(input: CreateMissionResultInput): MissionResult;
/** The terminal state for how a process ended. Exit 0 is `PARTIAL` unless `verified` is exactly `true`. */
export declare function classifyExecutorOutcome(outcome: ExecutorOutcome, options?: {
    verified?: boolean | undefined;
}): ExecutorOutcomeClassification;
/** Whether work that depends on this mission may start: it is `SUCCEEDED` or `PARTIAL`. */
export declare function shouldContinueMissionChain(result: MissionResult): boolean;
export {};
