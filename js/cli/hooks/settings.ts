// Our hooks in an agent's settings. The text is edited in place, so that its comments, order and layout stay.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { applyEdits, type JSONPath, modify, type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import { isObject } from "../../arguments.js";
import { argumentError } from "../../errors.js";
import { foldersAbove } from "../../node/paths.js";
import { parseFile } from "../../node/text-file.js";
import type { Agent } from "./agents.js";
import { commandFor, flagsIn, isOurs } from "./command.js";

const TIMEOUTS_MS = { start: 120_000, stop: 1_800_000 };

type Hook = Record<string, unknown>;

interface Found {
  hook: Hook;
  path: JSONPath;
  /** The outermost thing that holds nothing else. */
  holder: JSONPath;
}

export function parseSettings(text: string): unknown {
  const errors: ParseError[] = [];
  const settings: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true }) ?? {};
  const [first] = errors;
  if (first === undefined) return settings;
  throw argumentError(
    `line ${text.slice(0, first.offset).split("\n").length} is not JSON: ${printParseErrorCode(first.error)}`,
  );
}

function eventsIn(text: string): Record<string, unknown> {
  const settings = parseSettings(text);
  const events = isObject(settings) ? (settings.hooks ?? {}) : undefined;
  if (isObject(events)) return events;
  throw argumentError('it must hold an object, and its "hooks" must be one too');
}

/** The first of our hooks for an event. */
function findOurs(text: string, agent: Agent, event: string): Found | undefined {
  const events = eventsIn(text);
  const entries = events[event] ?? [];
  if (!Array.isArray(entries)) throw argumentError(`its hooks.${event} must be an array`);
  for (const [place, entry] of entries.entries()) {
    const hooks: (Hook | null)[] = !agent.hasGroups ? [entry] : Array.isArray(entry?.hooks) ? entry.hooks : [];
    const index = hooks.findIndex((it) => isOurs(String(it?.[agent.keys.command]), agent));
    if (index < 0) continue;
    const path = ["hooks", event, place, ...(agent.hasGroups ? ["hooks", index] : [])];
    const depth = hooks.length > 1 ? 5 : entries.length > 1 ? 3 : Object.keys(events).length > 1 ? 2 : 1;
    return { hook: hooks[index] as Hook, path, holder: path.slice(0, depth) };
  }
  return undefined;
}

function edited(text: string, path: JSONPath, value: unknown): string {
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const formattingOptions = { insertSpaces: !indent.startsWith("\t"), tabSize: indent.length };
  return applyEdits(text, modify(text, path, value, { formattingOptions }));
}

function withHook(text: string, agent: Agent, event: string, install: string): string {
  const { command, timeout } = agent.keys;
  const found = findOurs(text, agent, event);
  if (found !== undefined) {
    const flags = flagsIn(String(found.hook[command]));
    const wanted = flags === undefined ? found.hook[command] : commandFor(agent, install, flags);
    return wanted === found.hook[command] ? text : edited(text, [...found.path, command], wanted);
  }
  const isStop = event === agent.stopEvent;
  const hook = {
    type: "command",
    [command]: commandFor(agent, install),
    [timeout]: TIMEOUTS_MS[isStop ? "stop" : "start"] / agent.unitMs,
    // Cursor's own limit counts the returns of a whole conversation.
    ...(isStop && agent.name === "cursor" && { loop_limit: null }),
  };
  return edited(text, ["hooks", event, -1], agent.hasGroups ? { hooks: [hook] } : hook);
}

/** A hook that is already there keeps its flags and its time limit, and one of the user's own making is left alone. */
export function withHooks(text: string, agent: Agent, install: string): string {
  const empty = agent.hasGroups ? "{}\n" : '{\n  "version": 1\n}\n';
  const events = [agent.startEvent, agent.stopEvent];
  return events.reduce((it, event) => withHook(it, agent, event, install), text.trim() === "" ? empty : text);
}

/** Also removes what held only our hooks. */
export function withoutHooks(text: string, agent: Agent): string {
  const found = findOurs(text, agent, agent.startEvent) ?? findOurs(text, agent, agent.stopEvent);
  return found ? withoutHooks(edited(text, found.holder, undefined), agent) : text;
}

/** The nearest settings in the repository that have our stop hook: their project's folder, and how long the agent waits. */
export function findStopHook(agent: Agent, cwd: string): { folder: string; timeoutMs: number } | undefined {
  for (const folder of [cwd, ...foldersAbove(cwd)]) {
    const file = join(folder, agent.file);
    const found = existsSync(file) ? parseFile(file, (text) => findOurs(text, agent, agent.stopEvent)) : undefined;
    const timeout = found?.hook[agent.keys.timeout];
    if (found)
      return {
        folder,
        timeoutMs: typeof timeout === "number" && timeout > 0 ? timeout * agent.unitMs : agent.defaultTimeoutMs,
      };
    if (existsSync(join(folder, ".git"))) break;
  }
  return undefined;
}

/** An agent that starts in a subfolder can still change all of the project that the hooks belong to. */
export const projectOf = (agent: Agent, cwd: string): string => findStopHook(agent, cwd)?.folder ?? cwd;
