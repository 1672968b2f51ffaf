// The playground's text. It is in the address if it fits, so that a reload or a link shows the same record.

import { signal } from "@preact/signals";
import { EXAMPLES } from "../views/examples";
import { loading, log } from "./log";
import { entryAt, locate, NO_PLACE } from "./place";
import { amend, type Params } from "./route";
import { MAX_ADDRESS_CHARS } from "./subject";

/** Outside the view, so that an edit outlasts a visit to another. */
export const draft = signal(JSON.stringify(EXAMPLES.gateOutcome, null, 2));
/** What the address says in place of the draft, if that is too long for it. */
let mark: string | undefined;

/** The prefix lets an empty text be told from none. */
const inAddress = (text: string): string => `:${text}`;
const fits = (text: string): boolean => new URLSearchParams({ text }).toString().length <= MAX_ADDRESS_CHARS;

export function setDraft(text: string): void {
  draft.value = text;
  mark = fits(text) ? undefined : String(Date.now());
  amend({ ...NO_PLACE, text: mark ? undefined : inAddress(text), long: mark });
}

/** The text that an address asks for, or `undefined` while its log is being opened. */
export async function draftAt(params: Params): Promise<string | undefined> {
  if (params.text !== undefined) return params.text.slice(1);
  if (params.long !== undefined && params.long !== mark)
    throw new Error("the text was too long to keep in the address");
  if ((params.line ?? params.record) === undefined) return draft.peek();
  const current = log.peek();
  if (!current && loading.peek()) return undefined;
  if (!current) throw new Error("this address is for a record of a log that isn't open");
  await locate(current, params);
  return current.worker.ask((it) => it.editable(entryAt(current, params) ?? -1));
}

/** Shows a text that an address asked for. A long record stays known by its line, until it is edited. */
export function arriveAt(text: string, params: Params): void {
  draft.value = text;
  if (
    params.text === undefined &&
    params.long === undefined &&
    (fits(text) || (params.line ?? params.record) === undefined)
  )
    setDraft(text);
}
