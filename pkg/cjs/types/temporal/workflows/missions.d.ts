import type { MissionResult, MissionSetSummary } from "../../generated/types.js";
/** What a mission's workflow is, and what it is given. */
interface Child {
    /** The name of a workflow that gives a mission result: `gateLoopWorkflow` by default. */
    workflow?: string | undefined;
    /** Its argument. It also gets `missionId` and `parentMissionId` and, in a chain, `previous`: a result less its proof. */
    input?: object | undefined;
    taskQueue?: string | undefined;
}
/** Missions, and what they have in common. A mission's own `input` goes over the common one, member by member. */
export interface MissionsInput extends Child {
    missions: readonly (Child & {
        missionId: string;
    })[];
    /** In a set, how many run at once: 100 by default, and 1,000 at most. */
    concurrency?: number | undefined;
    /** How long each may take. Then it is cancelled, and is `TIMED_OUT`. */
    timeoutMs?: number | undefined;
}
/** What is kept of a mission. Its whole result is that of the workflow `PARENT_ID/MISSION_ID`. */
type Brief = Pick<MissionResult, "missionId" | "state" | "executionOutcome"> & {
    failure?: string;
};
/** The aggregate, and each mission in brief. */
export interface MissionsOutcome extends MissionSetSummary {
    results: Brief[];
}
/** Runs missions side by side. One that fails doesn't stop the others. */
export declare function missionSetWorkflow(input: MissionsInput): Promise<MissionsOutcome>;
/** Runs missions in order, until one fails. The rest are then `CANCELLED`. */
export declare function missionChainWorkflow(input: MissionsInput): Promise<MissionsOutcome>;
export {};
