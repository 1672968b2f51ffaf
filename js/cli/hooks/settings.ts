// Our hooks in an agent's settings. The text is edited in place, so that its comments, order and layout stay.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { applyEdits, type JSONPath, modify, type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import { isObject } from "../../arguments.js";
import { argumentError } from "../../errors.js";
import { foldersAbove } from "../../node/paths.js";
import { parseFile } from "../../node/text-file.js";
import type { Agent } from "./agents.js";

/** Our hooks prove the work when an agent would stop, or gate its tools. */
export type Job = "stop" | "tools";

export interface Entry {
  job: Job;
  event: string;
  /** It gets the command that is there, if any. */
  command(old: string | undefined): string;
  timeoutMs: number;
  more?: object;
}

type Hook = Record<string, unknown>;

interface Found {
  hook: Hook;
  path: JSONPath;
  /** The outermost thing that holds nothing else. */
  holder: JSONPath;
}

export function parseSettings(text: string): unknown {
  try {
    // A hook reads them before each tool, and this is far quicker.
    return JSON.parse(text) ?? {};
  } catch {
    return parseWithComments(text);
  }
}

function parseWithComments(text: string): unknown {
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

function jobOf(command: string, agent: Agent): Job | undefined {
  const rest = new RegExp(`(?:gatewright\\S*|/pkg/cli\\.js'?)(?: hook|-hook) ${agent.name}\\b(.*)`).exec(command)?.[1];
  if (rest === undefined) return undefined;
  return / --(rules|gate)\b/.test(rest) ? "tools" : "stop";
}

/** The first of our hooks for an event. */
function findOurs(text: string, agent: Agent, job: Job, event: string): Found | undefined {
  const events = eventsIn(text);
  const entries = events[event] ?? [];
  if (!Array.isArray(entries)) throw argumentError(`its hooks.${event} must be an array`);
  for (const [place, entry] of entries.entries()) {
    const hooks: (Hook | null)[] = !agent.hasGroups ? [entry] : Array.isArray(entry?.hooks) ? entry.hooks : [];
    const index = hooks.findIndex((it) => jobOf(String(it?.[agent.keys.command]), agent) === job);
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

function withHook(text: string, agent: Agent, entry: Entry): string {
  const { command, timeout } = agent.keys;
  const found = findOurs(text, agent, entry.job, entry.event);
  const limit = entry.timeoutMs / agent.unitMs;
  if (found === undefined) {
    const hook = { type: "command", [command]: entry.command(undefined), [timeout]: limit, ...entry.more };
    return edited(text, ["hooks", entry.event, -1], agent.hasGroups ? { hooks: [hook] } : hook);
  }
  // A tool hook's limit follows its wait. A stop hook's is the user's to change.
  const wanted = {
    [command]: entry.command(String(found.hook[command])),
    ...(entry.job === "tools" && { [timeout]: limit }),
  };
  const changes = Object.entries(wanted).filter(([key, value]) => found.hook[key] !== value);
  return changes.reduce((it, [key, value]) => edited(it, [...found.path, key], value), text);
}

export function withHooks(text: string, agent: Agent, entries: Entry[]): string {
  const empty = agent.hasGroups ? "{}\n" : '{\n  "version": 1\n}\n';
  return entries.reduce((it, entry) => withHook(it, agent, entry), text.trim() === "" ? empty : text);
}

/** Also removes what held only our hooks. */
export function withoutHooks(text: string, agent: Agent, job: Job): string {
  const { before = [], after = [], end = [] } = agent.toolEvents ?? {};
  for (const event of [agent.startEvent, job === "stop" ? agent.stopEvent : [before, after, end].flat()].flat()) {
    const found = findOurs(text, agent, job, event);
    if (found) return withoutHooks(edited(text, found.holder, undefined), agent, job);
  }
  return text;
}

/**
 * The nearest settings in the repository that have our hook for a stop, or for before a tool: their project's folder,
 * and how long the agent waits.
 */
export function findHook(agent: Agent, job: Job, cwd: string): { folder: string; timeoutMs: number } | undefined {
  const event = job === "stop" ? agent.stopEvent : agent.toolEvents?.before;
  if (event === undefined) return undefined;
  for (const folder of [cwd, ...foldersAbove(cwd)]) {
    const file = join(folder, agent.file);
    const found = existsSync(file) ? parseFile(file, (text) => findOurs(text, agent, job, event)) : undefined;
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
export const projectOf = (agent: Agent, cwd: string): string => findHook(agent, "stop", cwd)?.folder ?? cwd;
