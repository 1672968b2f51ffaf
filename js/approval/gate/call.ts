// A call as the gate holds it: its arguments are JSON text, which nobody can change afterwards.

import { members, text } from "../../arguments.js";
import { wrongArgument } from "../../errors.js";
import { remembering } from "../../wasm/remembering.js";
import { digestOf } from "../wasm.js";
import type { ApprovalCall } from "./types.js";

const MAX_DEPTH = 128;
const MAX_ARGS_LENGTH = 16 * 1024 * 1024;
const MAX_ID_LENGTH = 4096;

export interface Snapshot {
  json: string;
  digest: string;
}

export interface Names {
  runId: string;
  callId: string;
  tool: string;
}

export interface HeldCall {
  /** Its row's id. */
  id: string;
  /** Its run's key. */
  run: string;
  names: Names;
  /** `undefined` if the arguments aren't plain JSON. */
  args: Snapshot | undefined;
}

/** `JSON.stringify` would quietly change a Date, a Map or NaN, so that what runs isn't what was asked for. */
function strictJson(root: unknown): string {
  let json = "";
  const write = (value: unknown, depth: number): void => {
    const room = MAX_ARGS_LENGTH - json.length;
    if (value === null || typeof value === "boolean" || Number.isFinite(value)) json += value;
    else if (typeof value === "string" && value.length < room && value.isWellFormed()) json += JSON.stringify(value);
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
    for (const [key, member] of isArray ? holder.entries() : Object.entries(holder)) {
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

/** Reads arguments once; `undefined` if they aren't plain JSON. */
export function snapshotArgs(getArgs: () => unknown): Snapshot | undefined {
  let json: string;
  try {
    json = strictJson(getArgs());
  } catch {
    return undefined;
  }
  const digest = digestOf(json);
  return digest === undefined ? undefined : { json, digest };
}

export function identifier(value: unknown, name: string): string {
  const id = text(value, name);
  if (id !== "" && id.length <= MAX_ID_LENGTH && id.isWellFormed()) return id;
  throw wrongArgument(name, `1 to ${MAX_ID_LENGTH} characters with no lone surrogate`, value);
}

/** Keys are digests, so that a store sees only short hexadecimal strings. A run's key is that of its id alone. */
export function keyOf(...ids: string[]): string {
  return digestOf(JSON.stringify(ids)) as string;
}

/** Calls come run by run, so one remembered key saves most of their digests. */
const keyOfRun = /* @__PURE__ */ remembering<string, string>(keyOf);

export function holdCall(call: unknown): HeldCall {
  const names = members(call, "call", { runId: identifier, callId: identifier, tool: identifier });
  const args = snapshotArgs(() => (call as ApprovalCall).args);
  return { id: keyOf(names.runId, names.callId), run: keyOfRun(names.runId), names, args };
}

/** A fresh copy of a call, for a callback. */
export function showCall({ runId, callId, tool }: Names, argsJson: string): ApprovalCall {
  return { runId, callId, tool, args: JSON.parse(argsJson) };
}
