import type { BaseMessage, ToolMessage } from "@langchain/core/messages";
import { type LangGraphRunnableConfig } from "@langchain/langgraph";
import { ToolNode } from "@langchain/langgraph/prebuilt";
import { type ApprovalInterrupt, type ApprovalResume } from "./langchain-call.js";
import { type GateToolsOptions as Options } from "./options.js";
export type { ApprovalInterrupt, ApprovalResume };
/** `runId`, `requester` and `context` may be functions of the run's config, so that one graph serves many runs. */
export type GateToolsOptions = Options<string | ((config: LangGraphRunnableConfig) => string), LangGraphRunnableConfig>;
type State = BaseMessage[] | {
    messages: BaseMessage[];
};
/** What to build a graph with. */
export interface GatedTools {
    /** Use it in place of `new ToolNode(tools)`. Its `tools` are gated too, wherever you take them. */
    toolNode: ToolNode;
    /** For the edge that leaves the node: a person refused one of its calls, and gave no note. */
    isHalted(state: State): boolean;
    /** For a new message in place of a decision. It closes a paused state's asks, and gives the messages to send first. */
    supersede(state: State, config: LangGraphRunnableConfig): Promise<ToolMessage[]>;
}
/** Makes a `ToolNode` whose tools are behind a gate. To pause, the graph needs a checkpointer. */
export declare function gateTools(tools: ConstructorParameters<typeof ToolNode>[0], options: GateToolsOptions): GatedTools;
