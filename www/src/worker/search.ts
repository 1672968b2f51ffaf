import { type Log, malformedPart, parseEntry, scan } from "./log";
import { rowOf } from "./rows";

/** No word of the page's own has both letters and digits, so an id that the JSON lacks isn't in its row. */
const ID = /^(?=.*[a-z])(?=.*\d)[\w/-]+$/;

/** A producer may write é as \u00e9, and a search for it must still find it. */
function unescaped(json: string): string {
  return json.replace(/\\(?:u[\da-fA-F]{4}|["\\/bfnrt])/g, (sequence) => JSON.parse(`"${sequence}"`));
}

/** Those of the entries that have every one of the words in their JSON, their row or among their codes. */
export async function search(log: Log, ids: Uint32Array, words: string, signal: AbortSignal): Promise<Uint32Array> {
  const terms = words.toLowerCase().match(/\S+/g);
  if (!terms) return ids;
  const identifiers = new Set(terms.filter((term) => ID.test(term)));
  let found = 0;
  const keepIfMatching = (read: string, id: number): void => {
    const profile = log.catalog.profile(id);
    const json = profile.type === "malformed" ? malformedPart(read) : read;
    const text = (json.includes("\\") ? unescaped(json) : json).toLowerCase();
    const missing = terms.filter(
      (term) => !text.includes(term) && !profile.codes.some((code) => code.toLowerCase() === term),
    );
    if (missing.length > 0) {
      if (missing.some((term) => identifiers.has(term))) return;
      const { verdict, subject, references, time, sentence, gist } = rowOf(log, id, parseEntry(profile, json));
      const shown = `${verdict.label} ${subject} ${references.join(" · ")} ${time} ${sentence} ${gist}`.toLowerCase();
      if (!missing.every((term) => shown.includes(term))) return;
    }
    ids[found++] = id;
  };
  await scan(log, ids, keepIfMatching, { signal });
  return ids.slice(0, found);
}
