// Records as arguments: copied once along their field table, so that what is checked is what is used.

import { isObject, reading } from "../arguments.js";
import { argumentError } from "../errors.js";
import { MAX_LIST_ITEMS } from "../generated/tables.js";
import { findIssues, type Reader, type Shape } from "./tape.js";
import { DEFAULT_WORDS } from "./vocabulary.js";

function copy(shape: Shape, value: unknown): unknown {
  if (Array.isArray(shape)) {
    const length = Array.isArray(value) ? Number(value.length) : Infinity;
    if (length > MAX_LIST_ITEMS) return value;
    return Object.freeze(Array.from({ length }, (_, index) => copy(shape[0] as Shape, (value as unknown[])[index])));
  }
  if (shape === null || !isObject(value)) return Object.is(value, -0) ? 0 : value;
  const entries = Object.entries(shape).map(([key, inner]) => [key, copy(inner, value[key])]);
  return Object.freeze(Object.fromEntries(entries.filter(([, member]) => member !== undefined)));
}

/** A deeply frozen copy of a record's known members. What has the wrong type stays as it is, for the screen. */
export function frozenCopy(shape: Shape, value: unknown, name: string): unknown {
  return reading(name, () => copy(shape, value));
}

/** Throws for a wrong type or word. Members that contradict each other are let through. */
export function requireShape(reader: Reader, record: unknown, name: string): void {
  const issues = findIssues(reader, record, DEFAULT_WORDS)?.filter(({ code }) => code === "shape" || code === "word");
  if (!issues?.length) return;
  const messages = issues.map(({ path, message }) =>
    path.length === 0 ? message.replace("the record", name) : `${name}.${message}`,
  );
  throw argumentError(messages.join("; "), issues.every(({ code }) => code === "word") ? RangeError : TypeError);
}
