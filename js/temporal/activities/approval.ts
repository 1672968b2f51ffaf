// An approval's steps. The gate makes each safe to repeat: an ask is parked once, decided once and claimed once.

import { ApplicationFailure } from "@temporalio/activity";
import type { ApprovalCall, CallStory } from "../../approval/gate/types.js";
import { argumentError, type CodedError, describe } from "../../errors.js";
import { type ApprovalOutcome, MAX_PAYLOAD_CHARS } from "../protocol.js";
import { needed, type WorkerSettings, type Works } from "./options.js";

/** A result that Temporal can't carry would fail the activity after its tool had run. */
function carried(result: unknown): Pick<ApprovalOutcome, "result" | "resultMissing"> {
  try {
    const fits = Buffer.byteLength(JSON.stringify(result) ?? "") <= MAX_PAYLOAD_CHARS;
    return fits ? { result } : { resultMissing: "it is over 1.5 MB of JSON" };
  } catch {
    return { resultMissing: "it is not JSON" };
  }
}

export function approvalActivities(worker: WorkerSettings) {
  const storyOf = ({ runId, callId }: ApprovalCall): Promise<CallStory | undefined> =>
    needed(worker, "gate").get({ runId, callId });

  function toolOf({ tool }: ApprovalCall): NonNullable<WorkerSettings["tools"]>[string] {
    const tools = needed(worker, "tools");
    const found = Object.hasOwn(tools, tool) ? tools[tool] : undefined;
    if (found === undefined) throw argumentError(`the worker's options.tools has no ${describe(tool)}`);
    return found;
  }

  return {
    async gatewrightPark({ call, expiresAt }) {
      toolOf(call);
      const parked = await needed(worker, "gate").park(call, { expiresAt });
      return parked.status === "parked" ? parked.id : undefined;
    },

    async gatewrightAwaitDecision(id) {
      const story = await needed(worker, "gate").get(id);
      if (story?.ask)
        throw ApplicationFailure.create({ message: "the ask is still open", type: "pending", category: "BENIGN" });
    },

    gatewrightDecide: ({ id, decision }) => needed(worker, "gate").decide(id, decision),

    async gatewrightWithdraw(call) {
      const story = await storyOf(call);
      if (story) await needed(worker, "gate").revoke(story.id, { note: "its workflow was cancelled" });
    },

    async gatewrightExecute(call, signal): Promise<ApprovalOutcome> {
      const tool = toolOf(call);
      let [result, hasStarted]: [unknown, boolean] = [undefined, false];
      try {
        const start = (args: unknown): unknown => {
          hasStarted = true;
          return tool(args as never, { call, signal });
        };
        result = await needed(worker, "gate").execute(call, start, { signal });
      } catch (error) {
        // What the tool threw, and why the gate refused, are in the call's story.
        const { name, code } = Object(error) as CodedError;
        if (
          !hasStarted &&
          (name !== "ApprovalDeniedError" || signal.aborted || code === "pending" || code === "args_changed")
        )
          throw error;
      }
      const story = await storyOf(call);
      if (story?.record === undefined)
        throw argumentError("the gate's store has no decision on this call: do all the workers share it?");
      const { id, status, record, error } = story;
      const isLost = status === "succeeded" && !hasStarted;
      const ending = isLost ? { resultMissing: "the try that ran the tool didn't report back" } : carried(result);
      return { id, status, record, error, ...ending };
    },
  } satisfies Partial<Works>;
}
