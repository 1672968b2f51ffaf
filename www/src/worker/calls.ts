// What became of each call, and who answered it. This takes a second reading of the log, so it waits until it is wanted.

import { CALL_FACET_NAMES, type CallFacet, type Filter, type WordCount } from "../model";
import { countWords } from "./catalog";
import { type Entry, type Log, parseEntry, scan } from "./log";
import { member, wholeText } from "./members";
import { answerOf, approvalsOf, outcomeOf, storyOf } from "./story";

/** The worker answers other questions between windows, so a list or a search hardly waits for this reading. */
const SMALL_WINDOW_BYTES = 256 * 1024;

/** Calls that have the same words. */
interface Kind {
  words: Record<CallFacet, string[]>;
  isDefective: boolean;
  count: number;
}

export interface Calls {
  facets: Record<CallFacet, WordCount[]>;
  fits(id: number, filter: Filter): boolean;
}

function namesOf(answers: unknown[]): string[] {
  return [...new Set(answers.map((answer) => wholeText(answer, "approver") || "(no name)"))];
}

function wordsOf(entry: Entry): Kind["words"] {
  const { type, settlementKind } = entry.profile;
  const revocation = member(storyOf(entry), "revocation");
  const refusals = settlementKind === "human_refused" ? [answerOf(entry)] : [];
  if (member(revocation, "by") === "person") refusals.push(Object(revocation));
  return {
    outcome: [outcomeOf(entry)],
    // An open ask has not been approved, whoever has voted for it.
    approvedBy: type === "openAsk" ? [] : namesOf(approvalsOf(entry)),
    refusedBy: namesOf(refusals),
  };
}

export async function readCalls(log: Log): Promise<Calls> {
  const { catalog, summary } = log;
  const kinds: Kind[] = [];
  const numbers = new Map<string, number>();
  const kindOf = new Int32Array(summary.lines.length).fill(-1);
  const add = (text: string, id: number): void => {
    const entry = parseEntry(catalog.profile(id), text);
    const [words, isDefective] = [wordsOf(entry), entry.profile.codes.length > 0];
    const key = JSON.stringify([words, isDefective]);
    const number = numbers.get(key) ?? kinds.push({ words, isDefective, count: 0 }) - 1;
    numbers.set(key, number);
    kindOf[id] = number;
    (kinds[number] as Kind).count++;
  };
  for (const type of ["gateOutcome", "openAsk"])
    await scan(log, catalog.select({ type }), add, { windowBytes: SMALL_WINDOW_BYTES });

  const count = (facet: CallFacet) => countWords(kinds.map((kind) => ({ ...kind, words: kind.words[facet] })));
  return {
    facets: { outcome: count("outcome"), approvedBy: count("approvedBy"), refusedBy: count("refusedBy") },
    fits(id, filter) {
      const words = kinds[kindOf[id] ?? -1]?.words;
      return CALL_FACET_NAMES.every((facet) => !filter[facet] || words?.[facet].includes(filter[facet]));
    },
  };
}
