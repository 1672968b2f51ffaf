import type { BaseHookInput, CanUseTool, HookCallbackMatcher } from "@anthropic-ai/claude-agent-sdk";
import { type GateToolsOptions as Options } from "./options.js";
/** `requester` and `context` may be functions of a hook's input. */
export interface GateToolsOptions<RunId = string> extends Options<RunId, Partial<BaseHookInput>> {
    /** By server name, the tools that you gave `createSdkMcpServer`, so that the gate sees what their schemas make. */
    sdkTools?: Record<string, readonly {
        name: string;
        inputSchema: object;
    }[]> | undefined;
}
type Event = "PreToolUse" | "PreSkillShellCommand" | "PostToolUse" | "PostToolUseFailure" | "PostToolBatch" | "UserPromptSubmit";
/** Options for `query`. Give it both, whole. */
export interface GatedTools {
    /** Put every call to the gate, even one that an allow rule or a permission mode would let through, and store its outcome. */
    hooks: {
        PreToolUse: HookCallbackMatcher[];
    } & Partial<Record<Event, HookCallbackMatcher[]>>;
    /** Answers the SDK's own permission prompts from the gate, and tells it whether a person decided. */
    canUseTool: CanUseTool;
}
/** Puts every tool of one run behind a gate: built-in, MCP, skills' and sub-agents' alike. */
export declare function gateTools(options: GateToolsOptions): GatedTools;
export {};
