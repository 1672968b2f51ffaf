// How the OpenAI Agents SDK reads a tool's arguments and errors. A tool hides both, so this leans on the SDK's insides.

import type { FunctionTool } from "@openai/agents";
import { messageOf } from "../errors.js";
import { installed, unsupported } from "./framework.js";

const HELPERS = "@openai/agents-core/utils/internal";

interface Prepared {
  result: { success: true; value: unknown } | { success: false; error: unknown };
}

interface Helpers {
  prepareFunctionToolInput(tool: FunctionTool, json: string): Prepared | undefined;
  setFunctionToolPreparedInput(details: object, prepared: Prepared): void;
}

/** Some arguments, once read. */
export type Reading = Prepared["result"] & {
  json: string;
  /** Has the tool's next call with these details take this reading, and not parse again. */
  pin(details: object): void;
};

export function requireHelpers(helpers: object | undefined = installed(HELPERS)): void {
  if (helpers === undefined || "prepareFunctionToolInput" in helpers) return;
  const why =
    "this OpenAI Agents SDK doesn't tell a gate all that it must know, such as a tool's parsed arguments or an abort";
  throw unsupported(why, "@openai/agents 0.19");
}

let loading: Promise<Helpers[]> | undefined;

/** Each module format of the SDK knows only the tools that it made itself. */
async function loadHelpers(): Promise<Helpers[]> {
  const copies = [await import("@openai/agents-core/utils/internal"), installed(HELPERS)].filter(
    (it) => it !== undefined,
  );
  for (const copy of copies) requireHelpers(copy);
  return copies as unknown as Helpers[];
}

export async function read(tool: FunctionTool, json: string): Promise<Reading> {
  loading ??= loadHelpers();
  for (const helpers of await loading) {
    const prepared = helpers.prepareFunctionToolInput(tool, json);
    if (prepared)
      return { ...prepared.result, json, pin: (details) => helpers.setFunctionToolPreparedInput(details, prepared) };
  }
  // A tool that the SDK didn't make has no schema of the SDK's.
  return { success: true, value: parseJson(json), json, pin() {} };
}

/** Text that isn't JSON becomes `undefined`, which the gate settles as `presentation_failed`. */
export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

const DEFAULT_FAILURE = "An error occurred while running the tool.";

/**
 * A tool turns its error into a result before anyone else sees it. The default result says so. Before a tool's own
 * `errorFunction`, and only then, the SDK reads off the call's details whether it may trace the error.
 */
export function watchForFailure<Details extends object>(
  details: Details,
): [Details, (result: unknown) => string | undefined] {
  let hasFailed = false;
  const get = (target: Details, key: string | symbol): unknown => {
    hasFailed ||= typeof key === "symbol" && key.description === "functionToolTraceIncludeSensitiveData";
    return Reflect.get(target, key);
  };
  const isFailure = (result: unknown): boolean =>
    hasFailed || (typeof result === "string" && result.startsWith(DEFAULT_FAILURE));
  return [new Proxy(details, { get }), (result) => (isFailure(result) ? messageOf(result) : undefined)];
}
