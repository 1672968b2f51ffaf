// A call that waits for its approval, for days if need be. The gate's store has the truth, and this only waits on it.

import {
  allHandlersFinished,
  CancellationScope,
  condition,
  defineUpdate,
  isCancellation,
  setHandler,
  workflowInfo,
} from "@temporalio/workflow";
import { readDecision } from "../../approval/gate/answers.js";
import type { ApprovalCall, ApprovalDecision } from "../../approval/gate/types.js";
import { anything, optional, settings, text, withDefault } from "../../arguments.js";
import { argumentError } from "../../errors.js";
import type { ApprovalOutcome, DecisionReceipt } from "../protocol.js";
import {
  activities,
  failingOnWrongInput,
  PATIENCE,
  type Patience,
  readingInput,
  span,
  stopIfCancelled,
} from "./calling.js";

/** A call of one of the workers' tools. `runId` and `callId` are the workflow's own ids by default. */
export interface ApprovalInput
  extends Omit<ApprovalCall, "runId" | "callId">,
    Partial<Pick<ApprovalCall, "runId" | "callId">>,
    Patience {
  /** How long the ask stays open. There is no limit by default. */
  expiresInMs?: number | undefined;
  /** A decision from the inbox is seen within this time: 30 seconds by default. */
  pollMs?: number | undefined;
}

/** The update that answers the ask, as `gate.decide` does. */
export const decideApproval: ReturnType<typeof defineUpdate<DecisionReceipt, [ApprovalDecision]>> =
  /* @__PURE__ */ defineUpdate("decideApproval");

const FIRST_POLL_MS = 1000;

async function awaitAndRun(input: ApprovalInput): Promise<ApprovalOutcome> {
  const { workflowId, firstExecutionRunId } = workflowInfo();
  const { expiresInMs, pollMs, heartbeatTimeoutMs, ...call } = readingInput(() =>
    settings(input, "input", {
      runId: withDefault(text, workflowId),
      callId: withDefault(text, firstExecutionRunId),
      tool: text,
      args: anything,
      requester: optional(text),
      context: anything,
      expiresInMs: optional(span),
      pollMs: withDefault(span, 30_000),
      ...PATIENCE,
    }),
  );
  if (call.args === undefined) throw argumentError("input.args is missing: give {} for a tool that takes none");
  // The store may be down for longer than any number of tries.
  const gate = activities(
    { heartbeatTimeoutMs },
    {
      retry: { maximumInterval: pollMs, initialInterval: Math.min(FIRST_POLL_MS, pollMs) },
    },
  );
  const expiresAt = expiresInMs === undefined ? undefined : Date.now() + expiresInMs;
  const parked = gate.gatewrightPark({ call, expiresAt });
  let isSettled = false;

  async function decide(decision: ApprovalDecision): Promise<DecisionReceipt> {
    const id = await parked;
    const receipt: DecisionReceipt =
      id === undefined ? { status: "already_settled" } : await gate.gatewrightDecide({ id, decision });
    isSettled ||= receipt.status !== "pending";
    return receipt;
  }

  const validator = (decision: ApprovalDecision): void => {
    readDecision(decision);
    if (isSettled) throw argumentError("the call has been decided already");
  };
  setHandler(decideApproval, decide, { validator });
  try {
    const id = await parked;
    if (id !== undefined) {
      // An activity that fails until the ask is settled. Its tries add nothing to the history.
      const polling = new CancellationScope();
      const note = (): void => {
        isSettled = true;
      };
      polling.run(() => gate.gatewrightAwaitDecision(id)).then(note, (error) => isCancellation(error) || note());
      const isInTime = await (expiresAt === undefined
        ? condition(() => isSettled).then(() => true)
        : condition(() => isSettled, Math.max(1, expiresAt - Date.now())));
      polling.cancel();
      if (!isInTime) await decide({ decidedBy: "sla_timeout", allow: false });
    }
    isSettled = true;
    const outcome = await gate.gatewrightExecute(call);
    await condition(allHandlersFinished);
    await stopIfCancelled();
    return outcome;
  } catch (error) {
    if (isCancellation(error)) await CancellationScope.nonCancellable(() => gate.gatewrightWithdraw(call));
    throw error;
  }
}

/** Puts a call to the workers' gate, waits for a decision, and runs it at most once. A denial is a result. */
export function approvalWorkflow(input: ApprovalInput): Promise<ApprovalOutcome> {
  return failingOnWrongInput(() => awaitAndRun(input));
}
