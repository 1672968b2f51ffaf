import { type BaseMessage } from "@langchain/core/messages";
import { type LangGraphRunnableConfig } from "@langchain/langgraph";
import { ToolNode } from "@langchain/langgraph/prebuilt";
import type { ApprovalDecision, PendingAsk } from "gatewright";
import { type GateToolsOptions as Options } from "./options.js";
/** `runId` may be a function of the run's config, such as its `thread_id`, so that one graph serves many runs. */
export type GateToolsOptions = Options<string | ((config: LangGraphRunnableConfig) => string)>;
/** The value of the interrupt that pauses a graph. */
export interface ApprovalInterrupt {
    /** The asks that the node waits for. None of its calls runs until all are settled. */
    asks: PendingAsk[];
}
/** A decision, and the ask that it answers. Resume with one, or an array: any other value decides nothing. */
export interface ApprovalResume extends ApprovalDecision {
    /** The ask's `callId`. */
    callId: string;
    /** The ask's `argsDigest`. */
    argsDigest: string;
}
/** What to build a graph with. */
export interface GatedTools {
    /** Use it in place of `new ToolNode(tools)`. It runs a tool only on an approval that it has claimed from the gate. */
    toolNode: ToolNode;
    /** For the edge that leaves the node: a person refused one of its calls, and gave no note. */
    isHalted(state: BaseMessage[] | {
        messages: BaseMessage[];
    }): boolean;
}
/** Makes a `ToolNode` whose tools are behind a gate. To pause, the graph needs a checkpointer. */
export declare function gateTools(tools: ConstructorParameters<typeof ToolNode>[0], options: GateToolsOptions): GatedTools;
