// Our hooks in an agent's settings. The text is edited in place, so that its comments, order and layout stay.

import { applyEdits, type JSONPath, modify, type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import { isObject } from "../../arguments.js";
import { argumentError } from "../../errors.js";
import { type Agent, START_EVENT } from "./agents.js";

const TIMEOUTS_MS = { start: 120_000, stop: 1_800_000 };

interface Hook {
  command?: unknown;
  timeout?: unknown;
}

type Groups = Record<string, ({ hooks?: (Hook | null)[] } | null)[] | undefined>;

function groupsIn(text: string): Groups {
  const errors: ParseError[] = [];
  const settings: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true }) ?? {};
  const [first] = errors;
  if (first)
    throw argumentError(
      `line ${text.slice(0, first.offset).split("\n").length} is not JSON: ${printParseErrorCode(first.error)}`,
    );
  const groups = isObject(settings) ? (settings.hooks ?? {}) : undefined;
  if (isObject(groups)) return groups as Groups;
  throw argumentError('it must hold an object, and its "hooks" must be one too');
}

/** The first of our hooks for an event: where it is, and whether its group has no other. */
function findOurs(
  text: string,
  agent: Agent,
  event: string,
): { hook: Hook; group: number; index: number; isAlone: boolean } | undefined {
  const groups = groupsIn(text)[event] ?? [];
  if (!Array.isArray(groups)) throw argumentError(`its hooks.${event} must be an array`);
  const isOurs = (hook: Hook | null): boolean =>
    new RegExp(`(gatewright\\S*|/pkg/cli\\.js'?) hook ${agent.name}\\b`).test(String(hook?.command));
  for (const [group, it] of groups.entries()) {
    const hooks = Array.isArray(it?.hooks) ? it.hooks : [];
    const index = hooks.findIndex(isOurs);
    if (index >= 0) return { hook: hooks[index] as Hook, group, index, isAlone: hooks.length === 1 };
  }
  return undefined;
}

function edited(text: string, path: JSONPath, value: unknown): string {
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const formattingOptions = { insertSpaces: !indent.startsWith("\t"), tabSize: indent.length };
  return applyEdits(text, modify(text, path, value, { formattingOptions }));
}

/** A hook that is already there keeps whatever the user has made of it. */
export function withHooks(text: string, agent: Agent, launcher: string): string {
  const events = [
    [START_EVENT, TIMEOUTS_MS.start],
    [agent.stopEvent, TIMEOUTS_MS.stop],
  ] as const;
  return events.reduce(
    (text, [event, timeoutMs]) => {
      const hook = { type: "command", command: `${launcher} hook ${agent.name}`, timeout: timeoutMs / agent.unitMs };
      return findOurs(text, agent, event) ? text : edited(text, ["hooks", event, -1], { hooks: [hook] });
    },
    text.trim() === "" ? "{}\n" : text,
  );
}

/** Also removes what held only our hooks. */
export function withoutHooks(text: string, agent: Agent): string {
  for (const event of [START_EVENT, agent.stopEvent]) {
    const found = findOurs(text, agent, event);
    if (found === undefined) continue;
    const groups = groupsIn(text);
    const path = ["hooks", event, found.group, "hooks", found.index];
    const depth = !found.isAlone ? 5 : groups[event]?.length !== 1 ? 3 : Object.keys(groups).length > 1 ? 2 : 1;
    return withoutHooks(edited(text, path.slice(0, depth), undefined), agent);
  }
  return text;
}

/** How long the agent waits for the stop hook, by these settings. */
export function stopTimeoutMs(text: string, agent: Agent): number {
  const timeout = findOurs(text, agent, agent.stopEvent)?.hook.timeout;
  return typeof timeout === "number" && timeout > 0 ? timeout * agent.unitMs : agent.defaultTimeoutMs;
}
