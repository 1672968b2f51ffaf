import type { Filter } from "../model";
import { type Log, scan } from "./log";

/** A producer may write é as \u00e9, and a search for it must still find it. */
function unescaped(json: string): string {
  return json.replace(/\\(?:u[\da-fA-F]{4}|["\\/bfnrt])/g, (sequence) => JSON.parse(`"${sequence}"`));
}

/** The entries that fit the filter, and have every word of its search in their JSON or among their codes. */
export async function search(log: Log, filter: Filter, signal: AbortSignal): Promise<Uint32Array> {
  const ids = log.catalog.select(filter);
  const terms = filter.search?.toLowerCase().match(/\S+/g);
  if (!terms) return ids;
  let found = 0;
  const keepIfMatching = (json: string, id: number): void => {
    const text = (json.includes("\\") ? unescaped(json) : json).toLowerCase();
    const { codes } = log.catalog.profile(id);
    const has = (term: string): boolean => text.includes(term) || codes.some((code) => code.toLowerCase() === term);
    if (terms.every(has)) ids[found++] = id;
  };
  await scan(log, ids, keepIfMatching, signal);
  return ids.slice(0, found);
}
