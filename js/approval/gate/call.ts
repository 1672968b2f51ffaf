// A call as the gate takes it: JSON text, which nobody can change afterwards.

import { members, oneOf, optional, text } from "../../arguments.js";
import { argumentError, wrongArgument } from "../../errors.js";
import { isExactNumber } from "../../exact-json.js";
import { approvalWasm } from "../wasm.js";
import type { ApprovalCall } from "./types.js";

const MAX_DEPTH = 128;
const MAX_ARGS_LENGTH = 16 * 1024 * 1024;
const MAX_CONTEXT_LENGTH = 64 * 1024;
const MAX_ID_LENGTH = 4096;

export interface HeldCall {
  runId: string;
  callId: string;
  /** It has no `args` if they aren't plain JSON. */
  json: string;
}

/** `JSON.stringify` would quietly change a Date, a Map or NaN, so that what runs isn't what was asked for. */
function strictJson(root: unknown): string {
  let json = "";
  const write = (value: unknown, depth: number): void => {
    const room = MAX_ARGS_LENGTH - json.length;
    if (value === null || typeof value === "boolean" || Number.isFinite(value)) json += value;
    else if (typeof value === "string" && value.length < room && value.isWellFormed()) json += JSON.stringify(value);
    else if (isExactNumber(value)) json += String(value);
    else if (typeof value === "object" && depth <= MAX_DEPTH && room > 0) writeHolder(value, depth);
    else throw new TypeError();
  };
  const writeHolder = (holder: object, depth: number): void => {
    const isArray = Array.isArray(holder);
    const prototype: unknown = Object.getPrototypeOf(holder);
    // Any realm's Object.prototype will do.
    if (!isArray && prototype !== null && Object.getPrototypeOf(prototype) !== null) throw new TypeError();
    let comma = "";
    json += isArray ? "[" : "{";
    for (const key of isArray ? holder.keys() : Object.keys(holder)) {
      const member = (holder as Record<string, unknown>)[key];
      if (member === undefined && !isArray) continue;
      json += comma;
      comma = ",";
      if (!isArray) {
        write(key, depth);
        json += ":";
      }
      write(member, depth + 1);
      if (json.length >= MAX_ARGS_LENGTH) throw new TypeError();
    }
    json += isArray ? "]" : "}";
  };
  write(root, 1);
  return json;
}

/** Reads a value once; `undefined` if it isn't plain JSON. */
export function plainJson(getValue: () => unknown): string | undefined {
  try {
    return strictJson(getValue());
  } catch {
    return undefined;
  }
}

/** The `argsDigest` that a gate gives these arguments; `undefined` if they aren't plain JSON. */
export function digestArgs(args: unknown): string | undefined {
  const json = plainJson(() => args);
  return json === undefined ? undefined : approvalWasm.run((core) => core.digestOf(json));
}

export function identifier(value: unknown, name: string): string {
  const id = text(value, name);
  if (id !== "" && id.length <= MAX_ID_LENGTH && id.isWellFormed()) return id;
  throw wrongArgument(name, `1 to ${MAX_ID_LENGTH} characters with no lone surrogate`, value);
}

function readContext(context: unknown, name: string): string {
  const json = plainJson(() => context);
  if (json !== undefined && json.length <= MAX_CONTEXT_LENGTH) return json;
  throw argumentError(`${name} must be plain JSON of up to ${MAX_CONTEXT_LENGTH} characters`);
}

export const proof = /* @__PURE__ */ optional(/* @__PURE__ */ oneOf(["token", "sign-in"]));

const CALL_MEMBERS = {
  runId: identifier,
  callId: identifier,
  tool: identifier,
  requester: /* @__PURE__ */ optional(identifier),
  requesterProvenBy: proof,
  context: /* @__PURE__ */ optional(readContext),
};

export function holdCall(call: unknown): HeldCall {
  const { context, ...names } = members(call, "call", CALL_MEMBERS);
  const args = plainJson(() => (call as ApprovalCall).args);
  let json = JSON.stringify(names).slice(0, -1);
  if (args !== undefined) json += `,"args":${args}`;
  if (context !== undefined) json += `,"context":${context}`;
  return { runId: names.runId, callId: names.callId, json: `${json}}` };
}
