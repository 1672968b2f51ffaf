// A tool's input has three forms: as the model wrote it, as its schema parsed it, and as JSON for people and policies.

import { digestArgs } from "gatewright";
import { isHolder, isObject } from "../arguments.js";

/** Gives what the tool would get, or throws why it would refuse. */
export type Parse = (written: unknown) => unknown;

const MAX_DEPTH = 128;

function toJson(value: unknown, depth: number): unknown {
  if (typeof value === "bigint") return String(value);
  if (typeof value !== "object" || value === null) return value;
  if (depth > MAX_DEPTH) throw new RangeError();
  if ("toJSON" in value && typeof value.toJSON === "function") return toJson(value.toJSON(), depth + 1);
  if (Array.isArray(value) || value instanceof Set || value instanceof Map) {
    return Array.from(value, (item) => toJson(item, depth + 1));
  }
  const prototype: unknown = Object.getPrototypeOf(value);
  if (prototype !== null && Object.getPrototypeOf(prototype) !== null) throw new TypeError();
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, toJson(member, depth + 1)]));
}

/** A date, a URL or a bigint becomes text. What JSON would hide gives `undefined`, which the gate won't run. */
export function shown(parsed: unknown): unknown {
  try {
    return toJson(parsed, 0);
  } catch {
    return undefined;
  }
}

export function looksLike(left: unknown, right: unknown): boolean {
  return digestArgs(shown(left)) === digestArgs(shown(right));
}

function mapMembers(holder: object, change: (member: unknown, key: string) => unknown): unknown {
  const entries = Object.entries(holder).map(([key, member]) => [key, change(member, key)]);
  return Array.isArray(holder) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

/** An edit, in which what the approver left as it was shown is as the model wrote it. No transform then runs twice. */
export function asWritten(edit: unknown, was: unknown, written: unknown): unknown {
  if (written === undefined) return edit;
  if (looksLike(edit, was)) return written;
  if (!isHolder(edit) || !isHolder(was) || !isHolder(written)) return edit;
  return mapMembers(edit, (member, key) => asWritten(member, was[key], written[key]));
}

/** Saved JSON, in which each part that looks like the same part of a parsed value is that part. */
export function withTypesOf(parsed: unknown, saved: unknown): unknown {
  if (looksLike(parsed, saved)) return parsed;
  return isHolder(parsed) && isHolder(saved)
    ? mapMembers(saved, (member, key) => withTypesOf(parsed[key], member))
    : saved;
}

/** Throws if parsing an edit has changed what the approver left as it was shown. */
export function requireUntouched(edit: unknown, was: unknown, parsed: unknown, path = "args"): void {
  if (isHolder(edit) && isHolder(was) && isHolder(parsed)) {
    for (const key of Object.keys(edit)) requireUntouched(edit[key], was[key], parsed[key], `${path}.${key}`);
  } else if (looksLike(edit, was) && !looksLike(edit, parsed)) {
    throw new Error(`its schema would change ${path}, which the approver left as it was`);
  }
}

/** What was written, and the members that the schema added. */
function withDefaults(written: unknown, parsed: unknown): unknown {
  if (!isHolder(written) || !isHolder(parsed) || Array.isArray(written) !== Array.isArray(parsed)) return written;
  const own = mapMembers(written, (member, key) => withDefaults(member, parsed[key]));
  return Array.isArray(own) ? own : { ...parsed, ...(own as object) };
}

/** For a tool that will parse again, where a default may vary: whichever form of its arguments gives what was approved. */
export async function writtenFor(
  { input, written }: { input: unknown; written: unknown },
  parse: Parse,
): Promise<unknown> {
  if (looksLike(input, written)) return shown(input);
  for (const args of [written, withDefaults(written, shown(input)), shown(input)]) {
    if (looksLike(await Promise.resolve(parse(args)).catch(() => undefined), input)) return args;
  }
  throw new Error("the tool's schema doesn't give the arguments that were approved a second time");
}

interface Verdict {
  value?: unknown;
  issues?: readonly { message: string; path?: readonly unknown[] }[];
}

/** The parser of a Standard Schema, as Zod's and Valibot's are; `undefined` for any other. */
export function standardParser(schema: unknown): Parse | undefined {
  const standard = Object(schema)["~standard"] as { validate(value: unknown): Verdict | Promise<Verdict> } | undefined;
  if (standard === undefined) return undefined;
  return async (written) => {
    const { value, issues } = await standard.validate(written);
    if (issues === undefined) return value;
    const placeOf = (path: readonly unknown[]): string => path.map((it) => (isObject(it) ? it.key : it)).join(".");
    throw new Error(issues.map(({ message, path = [] }) => `${placeOf(path) || "args"}: ${message}`).join("; "));
  };
}
