// How an address names an entry: by its line, which stays the same when the log grows or the options change.

import type { OpenLog } from "./log";
import type { Params } from "./route";

export const NO_PLACE: Params = { line: undefined, nth: undefined };

export function placeOf({ lines }: OpenLog, id: number): Params {
  const line = lines[id] ?? 0;
  let nth = 0;
  for (let at = lines.indexOf(line); at >= 0 && at < id; at = lines.indexOf(line, at + 1)) nth++;
  return { ...NO_PLACE, line: String(line), nth: nth > 0 ? String(nth + 1) : undefined };
}

/** The id of the entry that an address names: -1 if the log lacks it, and `undefined` if it names none. */
export function entryAt({ lines }: OpenLog, { line, nth = "1" }: Params): number | undefined {
  if (line === undefined) return undefined;
  let id = lines.indexOf(Number(line));
  for (let count = 1; id >= 0 && count < Number(nth); count++) id = lines.indexOf(Number(line), id + 1);
  return id;
}
