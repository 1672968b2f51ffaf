// The adapter for the Claude Agent SDK. Its tools run in another process, so answering "allow" is what runs one.

import type {
  BaseHookInput,
  CanUseTool,
  HookCallback,
  HookCallbackMatcher,
  HookInput,
  PreSkillShellCommandHookInput,
  PreToolUseHookInput,
  PreToolUseHookSpecificOutput,
  SyncHookJSONOutput,
} from "@anthropic-ai/claude-agent-sdk";
import { ApprovalDeniedError } from "gatewright";
import { entriesOf, isObject, listOf, members, object, text, withDefault } from "../arguments.js";
import { messageOf } from "../errors.js";
import { schemaLike } from "../inbox/context.js";
import { GatedCall, halts } from "./call.js";
import { type Claim, claim } from "./claude-claim.js";
import { installed, unsupported } from "./framework.js";
import { looksLike, type Parse, standardParser } from "./input.js";
import { jsonSchemaOf } from "./json-schema.js";
import { type GateToolsOptions as Options, readOptions } from "./options.js";
import { supersede } from "./supersede.js";

/** `requester` and `context` may be functions of a hook's input. */
export interface GateToolsOptions<RunId = string> extends Options<RunId, Partial<BaseHookInput>> {
  /** By server name, the tools that you gave `createSdkMcpServer`, so that the gate sees what their schemas make. */
  sdkTools?: Record<string, readonly { name: string; inputSchema: object }[]> | undefined;
}

type Event =
  "PreToolUse" | "PreSkillShellCommand" | "PostToolUse" | "PostToolUseFailure" | "PostToolBatch" | "UserPromptSubmit";

/** Options for `query`. Give it both, whole. */
export interface GatedTools {
  /** Put every call to the gate, even one that an allow rule or a permission mode would let through, and store its outcome. */
  hooks: { PreToolUse: HookCallbackMatcher[] } & Partial<Record<Event, HookCallbackMatcher[]>>;
  /** Answers the SDK's own permission prompts from the gate, and tells it whether a person decided. */
  canUseTool: CanUseTool;
}

/** Nearly the most that a timer holds, so that the gate's `timeoutMs` is the limit that counts. */
const HOOK_TIMEOUT_SECONDS = 2_000_000;
const MAX_TOOLS = 10_000;

/** In any other mode, a deferral that the SDK didn't honour could run the tool without `canUseTool`. */
const MODES_THAT_DEFER: unknown[] = [undefined, "default", "plan", "dontAsk"];
const ONE_AT_A_TIME =
  "The call did not run: another call of this message awaits approval. Make it again after that one.";

const asItIs: Parse = (written) => written;

/** A tool's schema is one schema, or one for each member. */
function parserOf(schema: Record<string, unknown>): Parse {
  const parseMembers: Parse = async (written) => {
    const parse = async ([key, member]: [string, unknown]): Promise<unknown[]> => [
      key,
      await (standardParser(member) ?? asItIs)(Object(written)[key]),
    ];
    return Object.fromEntries(await Promise.all(Object.entries(schema).map(parse)));
  };
  return standardParser(schema) ?? parseMembers;
}

/** The same for the inbox. A member is required only where its schema refuses to do without it. */
function schemaOf(schema: Record<string, unknown>): unknown {
  if (standardParser(schema)) return schema;
  const members = Object.entries(schema);
  const properties = Object.fromEntries(members.map(([key, member]) => [key, jsonSchemaOf(member) ?? true]));
  const required = members.filter(([, member]) => Object(member).isOptional?.() === false).map(([key]) => key);
  return { type: "object", properties, required };
}

interface SdkTool {
  parse: Parse;
  schema: unknown;
}

function readSdkTools(servers: unknown, name: string): Map<string, SdkTool> {
  const readTools = listOf((tool, path) => members(tool, path, { name: text, inputSchema: object }), MAX_TOOLS);
  const named = (part: string): string => part.replaceAll(/[^\w-]/g, "_");
  return new Map(
    entriesOf(servers, name).flatMap(([server, tools]) =>
      readTools(tools, `${name}.${server}`).map(
        (it) =>
          [
            `mcp__${named(server)}__${named(it.name)}`,
            { parse: parserOf(it.inputSchema), schema: schemaOf(it.inputSchema) },
          ] as const,
      ),
    ),
  );
}

function requireSkillHook(): void {
  const sdk = installed("@anthropic-ai/claude-agent-sdk");
  if (sdk === undefined || (sdk.HOOK_EVENTS as string[] | undefined)?.includes("PreSkillShellCommand")) return;
  throw unsupported(
    "this Agent SDK runs a skill's shell commands with no hook",
    "@anthropic-ai/claude-agent-sdk 0.3.332",
  );
}

function reasonFor(error: unknown): string {
  if (error instanceof ApprovalDeniedError) return error.message;
  return `The call did not run: its approval failed with an error: ${messageOf(error)}`;
}

function answerTo(event: HookInput, output: Omit<PreToolUseHookSpecificOutput, "hookEventName">): SyncHookJSONOutput {
  return { hookSpecificOutput: { hookEventName: event.hook_event_name as "PreToolUse", ...output } };
}

function denialOf(event: HookInput, error: unknown): SyncHookJSONOutput {
  const stop =
    error instanceof ApprovalDeniedError && halts(error) ? { continue: false, stopReason: error.message } : {};
  return { ...answerTo(event, { permissionDecision: "deny", permissionDecisionReason: reasonFor(error) }), ...stop };
}

/** The run's own context, and beside it what the SDK says of a call. */
function contextWith(context: unknown, facts: object): unknown {
  if (Object.values(facts).every((fact) => fact === undefined)) return context;
  return { ...(isObject(context) ? context : { context }), ...facts };
}

type Request = Partial<BaseHookInput> & { tool_name: string; tool_input: unknown; tool_use_id: string };

/** Puts every tool of one run behind a gate: built-in, MCP, skills' and sub-agents' alike. */
export function gateTools(options: GateToolsOptions): GatedTools {
  const { gate, about, pause } = readOptions<Partial<BaseHookInput>>(options, "one run", ["sdkTools"]);
  const { sdkTools } = members(options, "options", {
    sdkTools: withDefault(readSdkTools, new Map<string, SdkTool>()),
  });
  requireSkillHook();
  /** By the SDK's id, the calls that are allowed and haven't ended. A prompt may follow the hook, once. */
  const running = new Map<string, Claim & { request: Request; wasPrompted: boolean }>();
  /** `canUseTool` has no way to tell the model of an edit, so its note waits for the hook after the tool. */
  const untoldEdits = new Map<string, string>();
  /** How many messages' calls have ended, for each agent. */
  const batches = new Map<string | undefined, number>();
  let deferred: GatedCall | undefined;

  async function arrive(request: Request, facts: object): Promise<GatedCall> {
    const { tool_use_id: id, tool_name: tool, tool_input: written, prompt_id, agent_id } = request;
    const { context, ...run } = about(request);
    const input = await (sdkTools.get(tool)?.parse ?? asItIs)(written);
    const schema = tool.startsWith("mcp__") ? sdkTools.get(tool)?.schema : schemaLike(input);
    // A deferred call comes back with no prompt.
    const turn = prompt_id && [prompt_id, agent_id ?? "", batches.get(agent_id) ?? 0];
    return GatedCall.of(gate, { ...run, context: contextWith(context, facts), id, tool, input, written, schema, turn });
  }

  async function allow(request: Request, call: GatedCall, signal: AbortSignal, wasPrompted: boolean): Promise<Claim> {
    const claimed = await claim(call, sdkTools.get(request.tool_name)?.parse ?? asItIs, signal);
    if (wasPrompted && claimed.editNote) untoldEdits.set(request.tool_use_id, claimed.editNote);
    running.set(request.tool_use_id, { ...claimed, request, wasPrompted });
    return claimed;
  }

  async function finish(id: string, failure?: string): Promise<void> {
    const claimed = running.get(id);
    running.delete(id);
    untoldEdits.delete(id);
    await claimed?.finish(failure);
  }

  async function defer(event: HookInput, call: GatedCall): Promise<SyncHookJSONOutput> {
    deferred ??= call;
    if (deferred.call.callId === call.call.callId) return answerTo(event, { permissionDecision: "defer" });
    // The SDK keeps one deferred call, so this ask could be approved but never run.
    await supersede(gate, await call.story());
    return answerTo(event, { permissionDecision: "deny", permissionDecisionReason: ONE_AT_A_TIME });
  }

  async function beforeTool(event: PreToolUseHookInput, signal: AbortSignal): Promise<SyncHookJSONOutput> {
    const call = await arrive(event, { mcpServer: event.mcp_server });
    // The SDK doesn't pause for a sub-agent's call, so that ask is live.
    const canDefer = event.agent_id === undefined && MODES_THAT_DEFER.includes(event.permission_mode);
    const status = pause && canDefer && (await call.park(pause));
    if (status && status.is === "waiting") return defer(event, call);
    if (deferred?.call.callId === call.call.callId) deferred = undefined;
    if (status && status.is === "denied") throw status.denial;
    const { input, editNote } = await allow(event, call, signal, false);
    return answerTo(event, {
      permissionDecision: "allow",
      updatedInput: input,
      ...(editNote && { additionalContext: editNote }),
    });
  }

  async function beforeCommand(event: PreSkillShellCommandHookInput, signal: AbortSignal): Promise<SyncHookJSONOutput> {
    const call = await arrive(event, { skill: { name: event.command_name, source: event.command_source } });
    const parse = (): never => {
      throw new Error("a skill's command can only run as it is");
    };
    const unconfirmed = "it was let through, and the SDK doesn't say how a skill's command ends";
    const { denial } = await call.attempt({ start() {}, parse, signal, unconfirmed });
    if (denial) throw denial;
    return answerTo(event, { permissionDecision: "allow" });
  }

  const before: HookCallback = async (event, _, { signal }) => {
    try {
      if (event.hook_event_name === "PreToolUse") return await beforeTool(event, signal);
      return event.hook_event_name === "PreSkillShellCommand" ? await beforeCommand(event, signal) : {};
    } catch (error) {
      return denialOf(event, error);
    }
  };

  const after: HookCallback = async (event) => {
    if (event.hook_event_name === "PostToolUse" || event.hook_event_name === "PostToolUseFailure") {
      const additionalContext = untoldEdits.get(event.tool_use_id);
      await finish(event.tool_use_id, event.hook_event_name === "PostToolUse" ? undefined : event.error);
      if (additionalContext) return { hookSpecificOutput: { hookEventName: event.hook_event_name, additionalContext } };
    }
    if (event.hook_event_name === "PostToolBatch") {
      batches.set(event.agent_id, (batches.get(event.agent_id) ?? 0) + 1);
      for (const { tool_use_id } of event.tool_calls)
        await finish(tool_use_id, "a deny rule or another hook blocked it");
    }
    return {};
  };

  /** Once a prompt has followed a call that is still deferred, the SDK never runs that call. */
  const onPrompt: HookCallback = async () => {
    const left = deferred;
    deferred = undefined;
    if (left === undefined) return {};
    const additionalContext = `About your call of ${left.call.tool}: ${await supersede(gate, await left.story())}`;
    return { hookSpecificOutput: { hookEventName: "UserPromptSubmit", additionalContext } };
  };

  async function claimForPrompt(...[tool_name, tool_input, prompt]: Parameters<CanUseTool>): Promise<Claim> {
    const { signal, toolUseID: id, mcpServer } = prompt;
    const isRule = (prompt as { decisionReasonType?: string }).decisionReasonType === "rule";
    const facts = { mcpServer, matchedAskRule: prompt.matchedAskRule ?? (isRule || undefined) };
    const [request, held] = [{ tool_name, tool_input, tool_use_id: id }, running.get(id)];
    if (held === undefined || held.wasPrompted) return allow(request, await arrive(request, facts), signal, true);
    held.wasPrompted = true;
    const isHeld = [held.input, held.request.tool_input].some((input) => looksLike(input, tool_input));
    if (!isHeld || held.request.tool_name !== tool_name) throw new ApprovalDeniedError("args_changed");
    // This tells of a run that has closed since.
    await held.call.pass(signal);
    if (signal.aborted) throw new ApprovalDeniedError("aborted");
    if (facts.matchedAskRule === undefined || held.record.gate.settlement) return held;
    // The policy allowed it outright, before the SDK said that an ask rule matches.
    await finish(id, "an ask rule matched, so it was put to the gate again");
    return allow(held.request, await arrive({ ...held.request, tool_use_id: `${id}:ask-rule` }, facts), signal, true);
  }

  const canUseTool: CanUseTool = async (...prompt) => {
    try {
      const { input, record } = await claimForPrompt(...prompt);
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

  const guarding = (): HookCallbackMatcher[] => [
    { hooks: [before], timeout: HOOK_TIMEOUT_SECONDS, onFailure: "block" },
  ];
  return {
    hooks: {
      PreToolUse: guarding(),
      PreSkillShellCommand: guarding(),
      PostToolUse: [{ hooks: [after] }],
      PostToolUseFailure: [{ hooks: [after] }],
      PostToolBatch: [{ hooks: [after] }],
      UserPromptSubmit: [{ hooks: [onPrompt] }],
    },
    canUseTool,
  };
}
