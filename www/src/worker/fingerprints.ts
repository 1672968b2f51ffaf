// Telling an entry from any other, so that a link finds it again in a log that has been rewritten.

import type { Fingerprint } from "../model";
import { type Entry, type Log, parseEntry, readEntry, scan } from "./log";
import { written } from "./members";
import { isCall, storyOf } from "./story";

/** The browser's own digests are missing from a page that is served over plain HTTP. */
function hash(text: string): string {
  let [low, high] = [0x811c9dc5, text.length];
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ text.charCodeAt(at), 0x01000193);
    high = Math.imul(high ^ (high >>> 15) ^ low, 0x5bd1e995);
  }
  return (low >>> 0).toString(36) + (high >>> 0).toString(36);
}

/** A hash of its text. A call has a second, which stays the same as the call is answered and run. */
export function fingerprintOf(entry: Entry): Fingerprint {
  const story = storyOf(entry);
  if (!isCall(entry) || written(story, "callId") === "") return hash(entry.text);
  const identity = ["runId", "callId", "tool", "argsDigest"].map((path) => written(story, path));
  return `${hash(entry.text)}-${hash(JSON.stringify(identity))}`;
}

/** The id of the entry with this fingerprint, which was last seen as entry `hint`. It is -1 unless exactly one fits. */
export async function locate(log: Log, wanted: Fingerprint, hint: number): Promise<number> {
  const { catalog } = log;
  if (catalog.has(hint) && fingerprintOf(await readEntry(log, hint)) === wanted) return hint;
  const [, call] = wanted.split("-");
  const sameText: number[] = [];
  const sameCall: number[] = [];
  await scan(log, catalog.select({}), (text, id) => {
    const found = fingerprintOf(parseEntry(catalog.profile(id), text));
    if (found === wanted) sameText.push(id);
    else if (call && found.endsWith(`-${call}`)) sameCall.push(id);
  });
  const [first = -1, second] = sameText.length > 0 ? sameText : sameCall;
  return second === undefined ? first : -1;
}
