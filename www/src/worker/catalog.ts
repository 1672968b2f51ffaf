// All that is kept of a log: five numbers for each record. Its text stays in the file.

import type { AuditedRecord } from "gatewright";
import { FACET_NAMES, type Facet, type Filter, type WordCount } from "../model";

/** A record's type, codes, words, and the keys that lead to it in its value. A log has few distinct ones, so its records share them. */
export interface Profile extends Omit<AuditedRecord, "line" | "start" | "end" | "holder" | "text" | "type"> {
  type: AuditedRecord["type"] | "malformed" | "openAsk";
}

export interface Range {
  start: number;
  end: number;
}

const MALFORMED: Profile = { type: "malformed", codes: ["json"] };
const OPEN_ASK: Profile = { type: "openAsk", codes: [] };
const BLOCK_ENTRIES = 2 ** 14;
const [LINE, START_HIGH, START_LOW, LENGTH, PROFILE, COLUMNS] = [0, 1, 2, 3, 4, 5];

export function profileOf({ line, start, end, holder, text, ...words }: AuditedRecord, at: string): Profile {
  return { at: holder && at, ...words };
}

function wordsOf(profile: Profile, facet: Facet): string[] {
  if (facet === "code") return profile.codes;
  if (profile.type === "malformed") return facet === "status" ? ["malformed"] : [];
  if (profile.type === "openAsk") return facet === "type" ? [profile.type] : [];
  if (facet === "status") return [profile.codes.length > 0 ? "defective" : "clean"];
  const word = profile[facet];
  return word !== undefined ? [word] : isOwed(profile, facet) ? ["unknown"] : [];
}

/** Whether a record must have a word that it lacks, and so can't be left out of a chart. */
function isOwed({ type, disposition, settlementKind, party }: Profile, facet: Facet): boolean {
  if (facet === "state") return type === "missionResult";
  if (facet === "disposition") return type === "gateOutcome";
  if (facet === "deniedBy") return disposition === "denied";
  return (settlementKind ?? party) !== undefined;
}

/** How many entries have each word, commonest first. Each group is of entries that have the same words. */
export function countWords(groups: { words: string[]; count: number; isDefective: boolean }[]): WordCount[] {
  const counts = new Map<string, WordCount>();
  for (const { words, count, isDefective } of groups) {
    for (const word of words) {
      const total = counts.get(word) ?? { word, count: 0, defective: 0 };
      total.count += count;
      if (isDefective) total.defective += count;
      counts.set(word, total);
    }
  }
  return [...counts.values()].sort((a, b) => b.count - a.count || a.word.localeCompare(b.word, "en"));
}

/** Entries are known by their position: first the records in the log's order, then all the others in theirs. */
export class Catalog {
  #size = 0;
  #records = 0;
  readonly #blocks: Uint32Array[] = [];
  readonly #profiles: { profile: Profile; count: number }[] = [];
  readonly #profileNumbers = new Map<string, number>();

  /** `range` is that of its whole value, and `at` the option of that name. */
  addRecord(record: AuditedRecord, range: Range, at: string): void {
    const { type, codes, disposition, settlementKind, party, deniedBy, origin, state, purpose, pass } = record;
    const key = `${type} ${codes} ${record.at ?? !record.holder} ${disposition ?? state ?? purpose} ${settlementKind ?? pass} ${party} ${deniedBy} ${origin ?? ""}`;
    this.#add(record.line, range, this.#profileNumbers.get(key) ?? this.#learn(key, profileOf(record, at)));
    this.#records++;
  }

  addMalformed(line: number, range: Range): void {
    this.#add(line, range, this.#profileNumbers.get("") ?? this.#learn("", MALFORMED));
  }

  addOpenAsk(line: number, range: Range): void {
    this.#add(line, range, this.#profileNumbers.get("ask") ?? this.#learn("ask", OPEN_ASK));
  }

  has(id: number): boolean {
    return Number.isInteger(id) && id >= 0 && id < this.#size;
  }

  line(id: number): number {
    return this.#cell(id, LINE);
  }

  lines(): Uint32Array {
    return new Uint32Array(this.#size).map((_, id) => this.line(id));
  }

  /** The bytes of the whole value: the record, or else its holder. */
  range(id: number): Range {
    const start = this.#cell(id, START_HIGH) * 2 ** 32 + this.#cell(id, START_LOW);
    return { start, end: start + this.#cell(id, LENGTH) };
  }

  profile(id: number): Profile {
    return this.#profiles[this.#cell(id, PROFILE)]?.profile ?? MALFORMED;
  }

  /** The entries that have all of the filter's words, in the order of their lines. */
  select(filter: Filter): Uint32Array {
    const fits = this.#profiles.map(({ profile }) =>
      FACET_NAMES.every((facet) => !filter[facet] || wordsOf(profile, facet).includes(filter[facet])),
    );
    const ids = new Uint32Array(this.#profiles.reduce((sum, { count }, at) => sum + (fits[at] ? count : 0), 0));
    let [record, other, found] = [0, this.#records, 0];
    while (found < ids.length) {
      const isRecordNext = other === this.#size || (record < this.#records && this.line(record) <= this.line(other));
      const id = isRecordNext ? record++ : other++;
      if (fits[this.#cell(id, PROFILE)]) ids[found++] = id;
    }
    return ids;
  }

  count(facet: Facet): WordCount[] {
    return countWords(
      this.#profiles.map(({ profile, count }) => ({
        words: wordsOf(profile, facet),
        count,
        isDefective: profile.codes.length > 0,
      })),
    );
  }

  #learn(key: string, profile: Profile): number {
    const number = this.#profiles.push({ profile, count: 0 }) - 1;
    this.#profileNumbers.set(key, number);
    return number;
  }

  #add(line: number, { start, end }: Range, profile: number): void {
    const row = this.#size++ % BLOCK_ENTRIES;
    if (row === 0) this.#blocks.push(new Uint32Array(BLOCK_ENTRIES * COLUMNS));
    this.#blocks.at(-1)?.set([line, start / 2 ** 32, start % 2 ** 32, end - start, profile], row * COLUMNS);
    const known = this.#profiles[profile];
    if (known) known.count++;
  }

  #cell(id: number, column: number): number {
    return this.#blocks[Math.floor(id / BLOCK_ENTRIES)]?.[(id % BLOCK_ENTRIES) * COLUMNS + column] ?? 0;
  }
}
