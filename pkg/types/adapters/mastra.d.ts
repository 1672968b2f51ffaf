import type { ToolExecutionContext } from "@mastra/core/tools";
import type { PendingAsk } from "gatewright";
import { type GateToolsOptions as Options } from "./options.js";
/** `runId`, `requester` and `context` may be functions of a tool's context, so that one agent serves many runs. */
export type GateToolsOptions = Options<string | ((context: ToolExecutionContext) => string), ToolExecutionContext>;
/** The payload with which a gated tool suspends its run. */
export interface ApprovalSuspension {
    asks: PendingAsk[];
}
/** What to give an `Agent`. */
export interface GatedTools<Tools> {
    /** Your tools, each of which now runs only on an approval that it has claimed from the gate. */
    tools: Tools;
    /** A condition for `stopWhen`: a person refused a call of the last step, and gave no note. */
    isHalted(run: {
        steps: readonly {
            toolResults?: readonly unknown[];
            content?: readonly unknown[];
        }[];
    }): boolean;
    /** For a new message in place of a decision. It closes a run's asks, and gives the messages to send first. */
    supersede(runId: string): Promise<{
        role: "user";
        content: string;
    }[]>;
}
/** Puts tools from `createTool` behind a gate. To pause, the agent needs a `Mastra` with storage. */
export declare function gateTools<Tools extends Record<string, object>>(tools: Tools, options: GateToolsOptions): GatedTools<Tools>;
