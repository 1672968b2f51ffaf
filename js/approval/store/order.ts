// What stores index a call by, read off its body's text. `js/sql/schema.ts` says the same in SQL.

import type { RowPlace } from "./store.js";

export function orderOfTime(ms: number): number {
  return Math.floor(ms) * 1000;
}

/** A row of version 1 has no `order`, and takes its place from when it was asked. */
export function orderOf(body: string): number {
  if (body.startsWith('{"v":1,')) return orderOfTime(Number(/"askedAt":(\d+)/.exec(body)?.[1] ?? 0));
  return Number(/"order":(\d+)/.exec(body.slice(0, 64))?.[1] ?? 0);
}

export function compare(left: RowPlace, right: RowPlace): number {
  return left.order - right.order || (left.id < right.id ? -1 : Number(left.id > right.id));
}
