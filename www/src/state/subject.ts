// Which log the page shows, and how it is read. The address says so, and a reload, Back or a link then can't differ.

import type { Settings } from "../model";

export const DEFAULT_AT = "gate";
/** Every browser takes an address of this length. */
export const MAX_ADDRESS_CHARS = 100_000;

/** `log` is in the query, since the host has that file anyway. The rest are in the fragment, which it never gets. */
export interface Subject {
  /** A path on the page's own host. */
  log?: string;
  /** The name of a file on this device, and what tells this opening of it from any other. */
  file?: string;
  stamp?: string;
  at?: string;
  /** A vocabulary's JSON, and the name of its file. */
  words?: string;
  wordsFile?: string;
}

export const FRAGMENT_KEYS = ["file", "stamp", "at", "words", "wordsFile"] as const;

export function keyOf(subject: Subject): string {
  return JSON.stringify([subject.log, ...FRAGMENT_KEYS.map((key) => subject[key])].map((it) => it || undefined));
}

/** Throws if the address has been damaged. */
export function settingsOf({ at, words }: Subject): Settings {
  return { at: at || DEFAULT_AT, vocabulary: words ? JSON.parse(words) : undefined };
}
