// Reads a caller's values once, under `try`, into data that the package owns.

import { argumentError, describe, messageOf, wrongArgument } from "./errors.js";

/** A value, or a promise of one. */
export type Awaitable<T> = T | PromiseLike<T>;

/** Checks the argument called `name`, and gives it back typed. */
export type Read<T> = (value: unknown, name: string) => T;

/** An object or an array. */
export function isHolder(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Runs reads that may meet a getter or a proxy. */
export function reading<T>(name: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    throw argumentError(`${name} must be readable, but reading it threw: ${messageOf(cause)}`, TypeError, { cause });
  }
}

export function object(value: unknown, name: string): Record<string, unknown> {
  if (reading(name, () => isObject(value))) return value as Record<string, unknown>;
  throw wrongArgument(name, "an object", value);
}

export function entriesOf(value: unknown, name: string): [key: string, member: unknown][] {
  const holder = object(value, name);
  return reading(name, () => Object.entries(holder));
}

export function text(value: unknown, name: string): string {
  if (typeof value === "string") return value;
  throw wrongArgument(name, "a string", value);
}

export function flag(value: unknown, name: string): boolean {
  if (typeof value === "boolean") return value;
  throw wrongArgument(name, "a boolean", value);
}

export function anything(value: unknown): unknown {
  return value;
}

export function callback<T extends (...args: never[]) => unknown>(value: unknown, name: string): T {
  if (typeof value === "function") return value as T;
  throw wrongArgument(name, "a function", value);
}

export function number(value: unknown, name: string, expected: string, fits: (value: number) => boolean): number {
  if (typeof value !== "number") throw wrongArgument(name, expected, value);
  if (!fits(value)) throw wrongArgument(name, expected, value, RangeError);
  // Adding zero turns -0, which JSON can't hold, into 0.
  return value + 0;
}

export function wholeNumberFrom(least: number): Read<number> {
  return (value, name) =>
    number(value, name, `a whole number from ${least} up`, (it) => Number.isSafeInteger(it) && it >= least);
}

export function instant(value: unknown, name: string): number {
  return number(value, name, "a finite number from 0 up", (it) => Number.isFinite(it) && it >= 0);
}

export function duration(value: unknown, name: string): number {
  return number(value, name, "a number above 0, or Infinity", (it) => it > 0);
}

export function exitCode(value: unknown, name: string): number | null {
  return value === null ? null : number(value, name, "a whole number or null", Number.isSafeInteger);
}

/** Node reports "no signal" as `null`, and hosts pass that straight on. */
export function signalName(value: unknown, name: string): string | undefined {
  return value === null || value === undefined ? undefined : text(value, name);
}

export function oneOf<const T extends string>(words: readonly T[]): Read<T> {
  return (value, name) => {
    if (words.includes(value as T)) return value as T;
    throw wrongArgument(name, `one of ${words.join(", ")}`, value, typeof value === "string" ? RangeError : TypeError);
  };
}

export function abortSignal(value: unknown, name: string): AbortSignal {
  const isSignal = reading(
    name,
    () => isObject(value) && typeof value.aborted === "boolean" && typeof value.addEventListener === "function",
  );
  if (isSignal) return value as AbortSignal;
  throw wrongArgument(name, "an AbortSignal", value);
}

export function optional<T>(read: Read<T>): Read<T | undefined> {
  return (value, name) => (value === undefined ? undefined : read(value, name));
}

export function withDefault<T>(read: Read<T>, fallback: T): Read<T> {
  return (value, name) => (value === undefined ? fallback : read(value, name));
}

export function arrayLength(value: unknown, name: string, most: number): number {
  const length = reading(name, () => (Array.isArray(value) ? Number(value.length) : undefined));
  if (length === undefined) throw wrongArgument(name, "an array", value);
  if (length <= most) return length;
  throw wrongArgument(`${name}.length`, `at most ${most}`, length, RangeError);
}

export function listOf<T>(read: Read<T>, most: number): Read<T[]> {
  return (value, name) => {
    const items: T[] = [];
    for (let index = 0, length = arrayLength(value, name, most); index < length; index++) {
      const item = reading(name, () => (value as unknown[])[index]);
      items.push(read(item, `${name}[${index}]`));
    }
    return items;
  };
}

/** How to read each member of an object. */
export type Reads = Record<string, Read<unknown>>;

/** What those reads give. */
export type Members<Table extends Reads> = { [Key in keyof Table]: ReturnType<Table[Key]> };

/** Copies the listed members of an object, and ignores any other. Those that read as `undefined` are left out. */
export function members<Table extends Reads>(value: unknown, name: string, reads: Table): Members<Table> {
  const holder = object(value, name);
  const copy: Record<string, unknown> = {};
  for (const key in reads) {
    const path = `${name}.${key}`;
    const member = reads[key]?.(
      reading(path, () => holder[key]),
      path,
    );
    if (member !== undefined) copy[key] = member;
  }
  return copy as Members<Table>;
}

/** For each error about an unknown key, where that key is. It is kept off the error, which may be logged. */
export const unknownKeys: WeakMap<object, [holder: Record<string, unknown>, key: string]> =
  /* @__PURE__ */ new WeakMap();

/** The error for an object's first key that is not allowed, if it has one. A key set to `undefined` asks for nothing. */
export function unknownKeyError(value: unknown, name: string, allowed: readonly string[]): Error | undefined {
  const holder = object(value, name);
  const key = reading(name, () => Object.keys(holder).find((it) => !allowed.includes(it) && holder[it] !== undefined));
  if (key === undefined) return undefined;
  const error = argumentError(
    `${name} has an unknown key ${describe(key)}; the allowed keys are ${allowed.join(", ")}`,
  );
  unknownKeys.set(error, [holder, key]);
  return error;
}

export function requireKnownKeys(value: unknown, name: string, allowed: readonly string[]): void {
  const error = unknownKeyError(value, name, allowed);
  if (error) throw error;
}

/** As `members`, but any other key is refused: to ignore one could turn a safeguard off. So give it the whole table. */
export function settings<Table extends Reads>(value: unknown, name: string, reads: Table): Members<Table> {
  requireKnownKeys(value, name, Object.keys(reads));
  return members(value, name, reads);
}
