// The tapes of gate outcomes that the core has called clean. Records have few shapes, and one that has been judged
// needn't cross into wasm again. This decides nothing: an unknown tape goes to the core.

import { HEAD_BIAS, TAG_NUMBER } from "../generated/tables.js";

const SLOTS = 256;
/** A tape's length, and then a key for each entry. */
const SLOT_LENGTH = 32;
const TAG_MASK = 15;
const HEAD_BITS = 10;

const slots = /* @__PURE__ */ new Int32Array(SLOTS * SLOT_LENGTH);
const keys = /* @__PURE__ */ new Int32Array(SLOT_LENGTH);

/** Sums up a tape in `keys`, and gives its slot, or -1 if it can't be summed up exactly. */
export function slotFor(tape: Float64Array, start: number, end: number): number {
  const count = (end - start) >> 1;
  if (count >= SLOT_LENGTH) return -1;
  let hash = 0;
  keys[0] = count;
  for (let entry = 1, at = start; entry <= count; entry++, at += 2) {
    let key = ((tape[at] as number) - HEAD_BIAS) | 0;
    const value = tape[at + 1] as number;
    if ((key & TAG_MASK) === TAG_NUMBER) {
      // No rule of a gate outcome tells these apart.
      if (!(value >= 0 && value <= Number.MAX_SAFE_INTEGER)) return -1;
    } else if (value < 2 ** 20) key |= value << HEAD_BITS;
    else return -1;
    keys[entry] = key;
    hash = Math.imul(hash ^ key, 0x9e3779b1);
  }
  return (hash >>> 24) * SLOT_LENGTH;
}

/** Whether the tape that was just summed up is the one in its slot. */
export function isKnownClean(slot: number): boolean {
  for (let at = keys[0] as number; at >= 0; at--) if (slots[slot + at] !== keys[at]) return false;
  return true;
}

export function rememberClean(slot: number): void {
  slots.set(keys, slot);
}
