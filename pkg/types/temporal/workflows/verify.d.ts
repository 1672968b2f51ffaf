import type { VerifyResult } from "../../verify/types.js";
import { type Change, type ProofSettings } from "../protocol.js";
import { type Patience } from "./calling.js";
/** A change, and what to ask of it. `jobs` is 4 by default. */
export interface VerifyInput extends Change, ProofSettings, Patience {
    /** The workflow's id by default. */
    missionId?: string | undefined;
    parentMissionId?: string | undefined;
}
/** Judges a change test by test. Each tree runs on whichever worker is free. */
export declare function verifyWorkflow(input: VerifyInput): Promise<VerifyResult>;
