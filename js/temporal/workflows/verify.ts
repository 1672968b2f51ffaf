// `verify` as a workflow. The judge runs in an activity, over the runs so far. So a history holds no file of the
// repository, and replays whatever a later release's judge would ask for.

import { ApplicationFailure } from "@temporalio/workflow";
import { optional, settings, text } from "../../arguments.js";
import { readSettings } from "../../verify/options.js";
import type { VerifyResult } from "../../verify/types.js";
import { type Change, MAX_PAYLOAD_CHARS, type Packed, type ProofSettings } from "../protocol.js";
import { activities, failingOnWrongInput, IDENTITY, missionOf, PATIENCE, type Patience } from "./calling.js";

/** A change, and what to ask of it. `jobs` is 4 by default. */
export interface VerifyInput extends Change, ProofSettings, Patience {
  /** The workflow's id by default. */
  missionId?: string | undefined;
  parentMissionId?: string | undefined;
}

/** Judges a change test by test. Each tree runs on whichever worker is free. */
export function verifyWorkflow(input: VerifyInput): Promise<VerifyResult> {
  return failingOnWrongInput(async () => {
    let change: Change = settings(input, "input", { repository: text, base: text, head: text, folder: optional(text) });
    const given = settings(input, "input", { ...IDENTITY, ...PATIENCE });
    const { jobs = 4, ...asked } = readSettings(input);
    const { gatewrightPlanProof, gatewrightRunTree } = activities(given);
    for (const ran: Packed[] = []; ; ) {
      const plan = await gatewrightPlanProof({ change, settings: { ...asked, jobs }, ran });
      if (plan.result) return { ...plan.result, ...missionOf(given) };
      ({ change } = plan);
      const endings = await Promise.allSettled(plan.runs.map((run) => gatewrightRunTree({ change, run })));
      for (const ending of endings) {
        if (ending.status === "rejected") throw ending.reason;
        ran.push(ending.value);
      }
      if (ran.reduce((sum, it) => sum + it.length, 0) > MAX_PAYLOAD_CHARS) {
        const advice = "verify this repository on one worker, as a gate loop does";
        throw ApplicationFailure.nonRetryable(
          `its test reports are too large for Temporal to carry: ${advice}`,
          "too_large",
        );
      }
    }
  });
}
