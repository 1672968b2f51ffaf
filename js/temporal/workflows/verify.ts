// `verify` as a workflow. The judge runs in an activity, over the runs so far. So a history holds no file of the
// repository, and replays whatever a later release's judge would ask for.

import { ApplicationFailure } from "@temporalio/workflow";
import { optional, settings, text } from "../../arguments.js";
import { proofReads } from "../../verify/options.js";
import type { VerifyResult } from "../../verify/types.js";
import { type Change, MAX_PAYLOAD_CHARS, type Packed, type ProofSettings } from "../protocol.js";
import {
  activities,
  failingOnWrongInput,
  IDENTITY,
  missionOf,
  PATIENCE,
  type Patience,
  readingInput,
} from "./calling.js";

/** A change, and what to ask of it. `jobs` is 4 by default. */
export interface VerifyInput extends Change, ProofSettings, Patience {
  /** The workflow's id by default. */
  missionId?: string | undefined;
  parentMissionId?: string | undefined;
}

function readInput(input: unknown) {
  const change = { repository: text, base: text, head: text, folder: optional(text) };
  return settings(input, "input", { ...change, ...proofReads(), ...IDENTITY, ...PATIENCE });
}

/** Judges a change test by test. Each tree runs on whichever worker is free. */
export function verifyWorkflow(input: VerifyInput): Promise<VerifyResult> {
  return failingOnWrongInput(async () => {
    const { repository, base, head, folder, missionId, parentMissionId, heartbeatTimeoutMs, ...rest } = readingInput(
      () => readInput(input),
    );
    const { jobs = 4, previous: _, ...asked } = rest;
    let change: Change = { repository, base, head, folder };
    const { gatewrightPlanProof, gatewrightRunTree } = activities({ heartbeatTimeoutMs });
    for (const ran: Packed[] = []; ; ) {
      const plan = await gatewrightPlanProof({ change, settings: { ...asked, jobs }, ran });
      if (plan.result) return { ...plan.result, ...missionOf({ missionId, parentMissionId }) };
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
