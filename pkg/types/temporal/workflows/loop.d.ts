import type { GateCheck, MissionResult } from "../../generated/types.js";
import type { ProofSettings, Workspace } from "../protocol.js";
import { type Patience } from "./calling.js";
/** A task for the workers' builder, and the gate that it must get past. Give a `repository` or a `workspace`. */
export interface GateLoopInput extends Patience {
    task: string;
    /** A git URL. A worker clones it, and removes the clone at the end. */
    repository?: string | undefined;
    /** A commit, branch or tag to start from: the repository's `HEAD` by default. */
    commit?: string | undefined;
    /** The project's folder, from the repository's root. */
    folder?: string | undefined;
    /** Work that is not `FAILED` is pushed to this branch of the repository, as one commit and never by force. Without one, it is kept as a patch on the worker. */
    branch?: string | undefined;
    /** A folder that is there already. It is used as it is, and kept. */
    workspace?: Workspace | undefined;
    /** A shell command to run before the baseline, such as `npm ci`. */
    setup?: string | undefined;
    checks?: readonly GateCheck[] | undefined;
    /** Also has each round's change proven. It is the default where there are no `checks`. */
    verify?: boolean | ProofSettings | undefined;
    protect?: readonly string[] | undefined;
    protectIgnore?: readonly string[] | undefined;
    /** 3 by default. */
    maxRounds?: number | undefined;
    /** The time limit of each check: 10 minutes by default. */
    timeoutMs?: number | undefined;
    /** The time limit of `setup`, and of each of the builder's turns: an hour by default. */
    builderTimeoutMs?: number | undefined;
    /** If the workspace's worker takes no work for this long, a loop with a `repository` starts again on another: an hour by default. */
    workerTimeoutMs?: number | undefined;
    /** The workflow's id by default. */
    missionId?: string | undefined;
    parentMissionId?: string | undefined;
}
/** Runs a baseline, and then rounds of work until the gate is green. A gate that stays red is a result, not a failure. */
export declare function gateLoopWorkflow(input: GateLoopInput): Promise<MissionResult>;
