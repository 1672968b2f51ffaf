// How an address names an entry: by its line, and by a fingerprint, which has the last word. A new export moves every line.

import { useEffect } from "preact/hooks";
import type { Fingerprint, MarkedRow } from "../model";
import type { OpenLog } from "./log";
import { amend, type Params, route } from "./route";

export const NO_PLACE: Params = { record: undefined, line: undefined, nth: undefined };

/** The place of an entry that has just been chosen. `usePinned` adds its fingerprint. */
export function lineOf({ lines }: OpenLog, id: number): Params {
  const line = lines[id] ?? 0;
  let nth = 0;
  for (let at = lines.indexOf(line); at >= 0 && at < id; at = lines.indexOf(line, at + 1)) nth++;
  return { ...NO_PLACE, line: String(line), nth: nth > 0 ? String(nth + 1) : undefined };
}

function entryOnLine({ lines }: OpenLog, { line, nth = "1" }: Params): number {
  let id = lines.indexOf(Number(line));
  for (let count = 1; id >= 0 && count < Number(nth); count++) id = lines.indexOf(Number(line), id + 1);
  return id;
}

/** `record` repeats the line, so that a line which was changed by hand stands on its own. */
export function fingerprintIn({ record, line }: Params): Fingerprint | undefined {
  const [ownLine, fingerprint = record] = record?.split(".") ?? [];
  return line === undefined || line === ownLine ? fingerprint : undefined;
}

const keyOf = ({ record, nth }: Params): string => `${record} ${nth}`;

export function placeOf(log: OpenLog, { id, line, fingerprint }: MarkedRow): Params {
  const place = { ...lineOf(log, id), record: `${line}.${fingerprint}` };
  log.located.set(keyOf(place), id);
  return place;
}

/** Whether `entryAt` can answer for this address without `locate`. */
export function isLocated(log: OpenLog, params: Params): boolean {
  return fingerprintIn(params) === undefined || log.located.has(keyOf(params));
}

export async function locate(log: OpenLog, params: Params): Promise<void> {
  const fingerprint = fingerprintIn(params);
  if (fingerprint === undefined || isLocated(log, params)) return;
  log.located.set(keyOf(params), await log.worker.ask((it) => it.locate(fingerprint, entryOnLine(log, params))));
}

/** The id of the entry that an address names: -1 if the log lacks it, and `undefined` if it names none. */
export function entryAt(log: OpenLog, params: Params): number | undefined {
  if (fingerprintIn(params) !== undefined) return log.located.get(keyOf(params)) ?? -1;
  return params.line === undefined ? undefined : entryOnLine(log, params);
}

/** Keeps the entry that is shown in the address, even one that is only shown for being the first. */
export function usePinned(log: OpenLog, id: number | undefined): void {
  const { params } = route.value;
  useEffect(() => {
    if (id === undefined) return;
    const pin = ([row]: MarkedRow[]): void => {
      const place = row && placeOf(log, row);
      if (place && route.peek().params === params && place.record !== params.record) amend(place);
    };
    // The pane that shows the entry says why it can't be read.
    log.worker.ask((it) => it.rows([id])).then(pin, () => {});
  }, [id, params]);
}
