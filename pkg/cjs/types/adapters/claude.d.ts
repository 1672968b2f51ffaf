import type { CanUseTool, HookCallbackMatcher } from "@anthropic-ai/claude-agent-sdk";
import { type GateToolsOptions } from "./options.js";
export type { GateToolsOptions };
/** Options for `query`. Give it both. */
export interface GatedTools {
    /** Puts every call to the gate, even one that an allow rule or a permission mode would let through unasked. */
    hooks: {
        PreToolUse: HookCallbackMatcher[];
    };
    /** Answers the SDK's own permission prompts from the gate, and tells it whether a person decided. */
    canUseTool: CanUseTool;
}
/** Puts every tool of one run behind a gate: built-in, MCP and sub-agents' alike. */
export declare function gateTools(options: GateToolsOptions): GatedTools;
