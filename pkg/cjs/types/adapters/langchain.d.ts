import { type LangGraphRunnableConfig } from "@langchain/langgraph";
import type { AgentMiddleware } from "langchain";
import { type ApprovalInterrupt, type ApprovalResume } from "./langchain-call.js";
import { type GateToolsOptions as Options } from "./options.js";
export type { ApprovalInterrupt, ApprovalResume };
/** `runId`, `requester` and `context` may be functions of the run's config, so that one agent serves many runs. */
export type GateToolsOptions = Options<string | ((config: LangGraphRunnableConfig) => string), LangGraphRunnableConfig> & {
    /** The names of tools that only hand work to a sub-agent whose own tools are gated. They pass the gate by. */
    delegating?: readonly string[] | undefined;
};
/** What to give `createAgent`. */
export interface GatedTools {
    /** Puts every tool of the agent behind the gate. List it last, so that no other middleware changes a call after it. */
    middleware: AgentMiddleware;
}
/** Makes the middleware that gates an agent's tools. To pause, the agent needs a checkpointer. */
export declare function gateTools(options: GateToolsOptions): GatedTools;
