// The memory store's index. Adding is a push, and the sorting waits until someone lists.

import { compare, keysOf } from "./order.js";
import type { ApprovalRow, PlacedRow, RowPlace } from "./store.js";

/** Holds one row through all its revisions, and none once it is forgotten. */
export interface Slot extends RowPlace {
  row: ApprovalRow | undefined;
}

export interface Page {
  from: RowPlace | undefined;
  /** 1 for oldest first, and -1 for newest. */
  step: 1 | -1;
  limit: number;
  /** The least `order` that is wanted. */
  since?: number | undefined;
  fits(row: ApprovalRow): boolean;
}

export class Timeline {
  slots: Slot[] = [];
  #sorted = 0;
  #gone = 0;

  add(slot: Slot): void {
    this.slots.push(slot);
  }

  /** Notes that a slot no longer belongs here. Such slots are cleared out together, once they are half of all. */
  lose(belongs: (row: ApprovalRow) => boolean): void {
    if (++this.#gone * 2 <= this.slots.length) return;
    this.slots = this.slots.filter(({ row }) => row !== undefined && belongs(row));
    [this.#sorted, this.#gone] = [0, 0];
  }

  #sort(): void {
    let isSorted = true;
    for (; this.#sorted < this.slots.length; this.#sorted++) {
      const [previous, slot] = [this.slots[this.#sorted - 1], this.slots[this.#sorted] as Slot];
      if (slot.order < 0) slot.order = keysOf(slot.row?.body ?? "").order;
      isSorted &&= previous === undefined || compare(previous, slot) <= 0;
    }
    if (!isSorted) this.slots.sort(compare);
  }

  /** The index of the first slot past a place, in the direction of `step`. */
  #past(place: RowPlace, step: 1 | -1): number {
    let [low, high] = [0, this.slots.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      const side = compare(this.slots[middle] as Slot, place);
      if (side < 0 || (side === 0 && step === 1)) low = middle + 1;
      else high = middle;
    }
    return step === 1 ? low : low - 1;
  }

  page({ from, step, limit, since = 0, fits }: Page): PlacedRow[] {
    this.#sort();
    const rows: PlacedRow[] = [];
    let index = from ? this.#past(from, step) : step === 1 ? 0 : this.slots.length - 1;
    for (; rows.length < limit; index += step) {
      const slot = this.slots[index];
      if (slot === undefined || slot.order < since) break;
      if (slot.row && fits(slot.row)) rows.push({ ...slot.row, order: slot.order });
    }
    return rows;
  }
}
