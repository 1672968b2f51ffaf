import type { AgentInputItem, FunctionTool, RunContext, RunState, ToolToFinalOutputFunction } from "@openai/agents";
import type { ApprovalDecision } from "gatewright";
import { type GateToolsOptions as Options } from "./options.js";
/** `runId`, `requester` and `context` may be functions of the run's context, so that one agent serves many runs. */
export type GateToolsOptions<Context = unknown> = Options<string | ((run: RunContext<Context>) => string), RunContext<Context>>;
type Any = any;
/** What to give an `Agent`. */
export interface GatedTools<Tools> {
    /** Your tools, each of which now runs only on an approval that it has claimed from the gate. */
    tools: Tools;
    /** The agent's option of this name. It ends the run when a person refuses a call and gives no note. */
    toolUseBehavior: ToolToFinalOutputFunction;
    /**
     * Records `decisions`, which are keyed by call id, and then approves or rejects each of the state's interruptions as
     * the gate has it on record. One with no decision will interrupt again. It gives the same state back, for `run`.
     * Use it in place of `state.approve` and `state.reject`, which don't say who decided and so decide nothing.
     */
    resume<State extends RunState<Any, Any>>(state: State, decisions?: Readonly<Record<string, ApprovalDecision>>): Promise<State>;
    /** For a new message in place of a decision. It closes the state's asks, and gives a history that tells the model so. */
    supersede(state: RunState<Any, Any>): Promise<AgentInputItem[]>;
}
/** Puts function tools behind a gate. */
export declare function gateTools<Tools extends FunctionTool<Any, Any, Any>[], Context = unknown>(tools: readonly [...Tools], options: GateToolsOptions<Context>): GatedTools<Tools>;
export {};
