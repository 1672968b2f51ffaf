// The tape that the generated readers write, and its trip into wasm.
// A getter may screen another record in the middle of a read, so the tape is a stack.

import { messageOf } from "../errors.js";
import {
  HEAD_BIAS,
  TAG_EMPTYTEXT,
  TAG_FLAG,
  TAG_FOREIGN,
  TAG_LIST,
  TAG_NULL,
  TAG_NUMBER,
  TAG_OBJECT,
  TAG_TEXT,
  TAG_UNDEFINED,
} from "../generated/tables.js";
import type { Issue, IssueCode } from "../generated/types.js";
import { isKnownClean, rememberClean, slotFor } from "./clean-tapes.js";
import { screenWasm } from "./wasm.js";

export { isObject } from "../arguments.js";

/** For each vocabulary set, the code of each word. */
export type Words = readonly ReadonlyMap<string, number>[];

export interface Reader {
  readonly record: number;
  read(value: unknown, words: Words): void;
}

/** A record's known members: an object of shapes, a list of one shape, or `null` for a value taken as it is. */
export type Shape = null | readonly [Shape] | { readonly [key: string]: Shape };

const GATE_OUTCOME = 0;
const USUAL_LENGTH = 1024;
/** Enough UTF-16 units for all that a message quotes of a word. */
const QUOTED_UNITS = 100;

let tape = /* @__PURE__ */ new Float64Array(USUAL_LENGTH);
/** A view of the tape in an instance's memory. It is empty once that memory has grown. */
let shared: Float64Array = tape;
let sharedWith: object | undefined;
let top = 0;
let handles: Map<string, number> | undefined;

function grow(): void {
  const larger = new Float64Array(tape.length * 2);
  larger.set(tape);
  tape = larger;
}

export function put(head: number, value: number): void {
  if (top === tape.length) grow();
  tape[top] = head + HEAD_BIAS;
  tape[top + 1] = value;
  top += 2;
}

export function putText(head: number, text: string): void {
  handles ??= new Map();
  if (!handles.has(text)) handles.set(text, handles.size);
  put(head, handles.get(text) ?? 0);
}

/** Writes a value that isn't what its field holds. `base` is the field's head without a tag. */
export function putOther(base: number, value: unknown): void {
  put(base + tagOf(value), typeof value === "number" ? value : 0);
}

function tagOf(value: unknown): number {
  switch (typeof value) {
    case "string":
      return value === "" ? TAG_EMPTYTEXT : TAG_TEXT;
    case "number":
      return TAG_NUMBER;
    case "boolean":
      return TAG_FLAG;
    case "undefined":
      return TAG_UNDEFINED;
    case "object":
      return value === null ? TAG_NULL : Array.isArray(value) ? TAG_LIST : TAG_OBJECT;
    default:
      return TAG_FOREIGN;
  }
}

/** A value's issues, or `undefined` if it is clean. Throws only if the wasm fails. */
export function findIssues(reader: Reader, value: unknown, words: Words): Issue[] | undefined {
  const start = top;
  const outerHandles = handles;
  handles = undefined;
  try {
    reader.read(value, words);
    const slot = reader.record === GATE_OUTCOME ? slotFor(tape, start, top) : -1;
    if (slot >= 0 && isKnownClean(slot)) return undefined;
    const issues = judge(reader.record, start);
    if (slot >= 0 && issues === undefined) rememberClean(slot);
    return issues;
  } finally {
    top = start;
    handles = outerHandles;
    if (tape.length > USUAL_LENGTH && start === 0) {
      // Lets go of both large tapes, and of an instance that they may have swollen.
      tape = shared = new Float64Array(USUAL_LENGTH);
      sharedWith = undefined;
    }
  }
}

/** As `findIssues`, but a record that can't be screened has an issue too: it must never look clean. */
export function findIssuesOrFailure(reader: Reader, value: unknown, words: Words): Issue[] | undefined {
  try {
    return findIssues(reader, value, words);
  } catch (failure) {
    return [{ code: "internal", path: [], message: `the record could not be screened: ${messageOf(failure)}` }];
  }
}

function judge(record: number, start: number): Issue[] | undefined {
  const used = screenWasm.instance();
  const length = top - start;
  try {
    if (sharedWith !== used || shared.length < length) {
      const room = Math.max(length, USUAL_LENGTH);
      const address = used.exports.reserveTape(room / 2);
      shared = new Float64Array(used.memory.buffer, address, room);
      sharedWith = used;
      screenWasm.retireIfLarge(used);
    }
    const [from, to] = [tape, shared];
    for (let index = 0; index < length; index++) to[index] = from[start + index] as number;
    if (used.exports.screenTape(record, length >>> 1)) return undefined;
    const texts = Array.from(handles?.keys() ?? [], (text) => text.slice(0, QUOTED_UNITS));
    return used.exports.tapeIssues(texts).map(([code, path, message]) => ({ code: code as IssueCode, path, message }));
  } catch (thrown) {
    throw screenWasm.failureOf(used, thrown);
  }
}
