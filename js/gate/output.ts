import type { Passage } from "../generated/gate-bindings.js";
import { PASSAGE_REACH } from "../generated/tables.js";
import { gateWasm } from "./wasm.js";

/** How much text is searched for failures at a time. */
const BATCH_CHARS = 1 << 17;
/** Of verdicts, and of other errors. */
const MAX_PASSAGES = 200;

/** Text that is still held, and its place in the whole output. */
interface Held {
  at: number;
  text: string;
}

function codeUnits(text: string): Uint16Array {
  const units = new Uint16Array(text.length);
  for (let index = 0; index < units.length; index++) units[index] = text.charCodeAt(index);
  return units;
}

/** The passages about failures in an output that comes in pieces. */
class Failures {
  readonly found: (Held & { passage: Passage })[] = [];
  readonly #room = { verdicts: MAX_PASSAGES, errors: MAX_PASSAGES };
  #batch: Held = { at: 0, text: "" };
  #searchedUntil = 0;

  add(text: string): void {
    for (let from = 0; from < text.length && this.#room.verdicts > 0; from += BATCH_CHARS) {
      this.#batch.text += text.slice(from, from + BATCH_CHARS);
      // A failure near the batch's end waits for the lines that explain it.
      if (this.#batch.text.length > BATCH_CHARS) this.search(PASSAGE_REACH);
    }
  }

  /** Searches all that has come, but for its last `margin` characters. */
  search(margin: number): void {
    const { at, text } = this.#batch;
    const until = at + text.length - margin;
    const placed = ([start, end]: [number, number]): [number, number] => [at + start, at + end];
    for (const { name, gist, whole, isVerdict } of gateWasm.call("passages", codeUnits(text))) {
      const kind = isVerdict ? "verdicts" : "errors";
      if (at + name[0] < this.#searchedUntil || at + name[0] >= until || this.#room[kind] === 0) continue;
      this.#room[kind]--;
      const passage: Passage = { name: placed(name), gist: placed(gist), whole: placed(whole), isVerdict };
      // With the line breaks around it, by which two passages are joined.
      const start = Math.max(whole[0] - 1, 0);
      this.found.push({ passage, at: at + start, text: text.slice(start, whole[1] + 1) });
    }
    this.#searchedUntil = until;
    const kept = text.slice(-(margin + PASSAGE_REACH));
    this.#batch = { at: at + text.length - kept.length, text: kept };
  }
}

/** The stretch of the output from `start` to `end`, which the held texts cover between them. */
function stretchOf(held: readonly Held[], start: number, end: number): string {
  let stretch = "";
  for (const { at, text } of held) {
    const next = start + stretch.length;
    if (at <= next && next < end) stretch += text.slice(next - at, end - at);
  }
  return stretch;
}

/** Collects output of any length in bounded memory, and gives it back within a limit, with what failed kept. */
export class BoundedOutput {
  readonly #limit: number;
  readonly #failures = new Failures();
  #start = "";
  #end = "";
  #total = 0;

  constructor(limit: number) {
    this.#limit = limit;
  }

  add(text: string): this {
    const wasWhole = this.#total <= this.#limit;
    this.#total += text.length;
    // Most outputs are never cut, and need no search.
    if (this.#total > this.#limit) this.#failures.add(wasWhole ? this.#start + text : text);
    this.#start += text.slice(0, this.#limit - this.#start.length);
    this.#end += text;
    if (this.#end.length > 2 * this.#limit) this.#end = this.#end.slice(-this.#limit);
    return this;
  }

  toString(): string {
    if (this.#total <= this.#limit) return this.#start;
    this.#failures.search(0);
    const [start, end, { found }] = [this.#start, this.#end, this.#failures];
    const passages = found.map((it) => it.passage);
    const pieces = gateWasm.call("excerpt", codeUnits(start), codeUnits(end), this.#total, passages, this.#limit);
    const held = [{ at: 0, text: start }, ...found, { at: this.#total - end.length, text: end }];
    held.sort((one, other) => one.at - other.at);
    return pieces.map((it) => it.marker + stretchOf(held, it.start, it.end)).join("");
  }
}
