// The adapter for the Claude Agent SDK. Its tools run in another process, so answering "allow" is what runs one.

import type {
  CanUseTool,
  HookCallback,
  HookCallbackMatcher,
  PreToolUseHookSpecificOutput,
  SyncHookJSONOutput,
} from "@anthropic-ai/claude-agent-sdk";
import { type ApprovalCall, ApprovalDeniedError, type ApprovalRecord } from "gatewright";
import { isObject } from "../arguments.js";
import { messageOf } from "../errors.js";
import { fixedRunId, type GateToolsOptions, readOptions } from "./options.js";
import { attempt, halts, park } from "./status.js";

export type { GateToolsOptions };

/** Options for `query`. Give it both. */
export interface GatedTools {
  /** Puts every call to the gate, even one that an allow rule or a permission mode would let through unasked. */
  hooks: { PreToolUse: HookCallbackMatcher[] };
  /** Answers the SDK's own permission prompts from the gate, and tells it whether a person decided. */
  canUseTool: CanUseTool;
}

interface Grant {
  input: Record<string, unknown>;
  record: ApprovalRecord;
}

/** Nearly the most that a timer holds, so that the gate's `timeoutMs` is the limit that counts. */
const HOOK_TIMEOUT_SECONDS = 2_000_000;

/** In any other mode, a deferral that the SDK didn't honour could run the tool without `canUseTool`. */
const MODES_THAT_DEFER: unknown[] = [undefined, "default", "plan", "dontAsk"];

function reasonFor(error: unknown): string {
  if (error instanceof ApprovalDeniedError) return error.message;
  return `The call did not run: its approval failed with an error: ${messageOf(error)}`;
}

function hookAnswer(output: Omit<PreToolUseHookSpecificOutput, "hookEventName">): SyncHookJSONOutput {
  return { hookSpecificOutput: { hookEventName: "PreToolUse", ...output } };
}

/** Puts every tool of one run behind a gate: built-in, MCP and sub-agents' alike. */
export function gateTools(options: GateToolsOptions): GatedTools {
  const { gate, runId, pause } = readOptions(options, fixedRunId);
  /** What the hook has claimed, since the SDK may still prompt for the same call. */
  const grants = new Map<string, Grant>();

  async function claim(call: ApprovalCall, signal: AbortSignal, canDefer = false): Promise<Grant> {
    // An ask that is parked without a deferral could be approved, but never run.
    const status = pause && canDefer && (await park(gate, call, pause));
    if (status && status.is !== "allowed") throw status.denial;
    const record = await gate.pass(call, { signal });
    const input = await gate.execute(call, (args) => args, { signal });
    // The SDK takes an empty input as no edit, and would run the original.
    if (isObject(input) && (record.approvedDigest === undefined || Object.keys(input).length > 0)) {
      return { input, record };
    }
    throw new Error("the approved arguments must be an object, and an edit can't be empty");
  }

  /** Hands over the hook's claim, once. The gate says `already_executed` only of the same tool and arguments. */
  async function claimForPrompt(call: ApprovalCall, signal: AbortSignal): Promise<Grant> {
    const grant = grants.get(call.callId);
    if (grant === undefined) return claim(call, signal);
    grants.delete(call.callId);
    const { denial } = await attempt(gate, call, () => {}, signal);
    if (denial && denial.code !== "already_executed") throw denial;
    if (signal.aborted) throw new ApprovalDeniedError("aborted");
    return grant;
  }

  const preToolUse: HookCallback = async (event, _, { signal }) => {
    if (event.hook_event_name !== "PreToolUse") return {};
    // The SDK doesn't pause for a sub-agent's call.
    const canDefer = pause && event.agent_id === undefined && MODES_THAT_DEFER.includes(event.permission_mode);
    try {
      const call = { runId, callId: event.tool_use_id, tool: event.tool_name, args: event.tool_input };
      const grant = await claim(call, signal, canDefer);
      grants.set(call.callId, grant);
      return hookAnswer({ permissionDecision: "allow", updatedInput: grant.input });
    } catch (error) {
      const denial = error instanceof ApprovalDeniedError ? error : undefined;
      if (canDefer && denial?.code === "pending") {
        return hookAnswer({ permissionDecision: "defer" });
      }
      const stop = denial && halts(denial) ? { continue: false, stopReason: denial.message } : {};
      return { ...hookAnswer({ permissionDecision: "deny", permissionDecisionReason: reasonFor(error) }), ...stop };
    }
  };

  const canUseTool: CanUseTool = async (tool, args, { signal, toolUseID: callId }) => {
    try {
      const { input, record } = await claimForPrompt({ runId, callId, tool, args }, signal);
      const decisionClassification = record.gate.settlement?.kind === "human_allowed" ? "user_temporary" : "config";
      return { behavior: "allow", updatedInput: input, decisionClassification };
    } catch (error) {
      const denial = error instanceof ApprovalDeniedError ? error : undefined;
      const isRefusal = denial?.code === "denied" && denial.record?.gate.settlement?.kind === "human_refused";
      return {
        behavior: "deny",
        message: reasonFor(error),
        interrupt: denial !== undefined && halts(denial),
        decisionClassification: isRefusal ? "user_reject" : "config",
      };
    }
  };

  return {
    hooks: { PreToolUse: [{ hooks: [preToolUse], timeout: HOOK_TIMEOUT_SECONDS, onFailure: "block" }] },
    canUseTool,
  };
}
