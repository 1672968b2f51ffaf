// The flags that say how to read a log, for `audit` and `dashboard`.

import { memberPath } from "../../audit/audit.js";
import type { Vocabulary } from "../../generated/types.js";
import { parseFile } from "../../node/text-file.js";
import { readVocabulary } from "../../screen/vocabulary.js";

export const READING_HELP = `  --at PATH           look for records at this member, such as payload.outcome, or .. for anywhere (default: gate)
  --vocabulary FILE   a JSON file with the deployment's own words`;

export const READING_FLAGS = { at: { type: "string", default: "gate" }, vocabulary: { type: "string" } } as const;

export function readingOf(flags: { at: string; vocabulary?: string }): { at: string; vocabulary: Vocabulary } {
  const parse = (text: string): Vocabulary => readVocabulary(JSON.parse(text), "vocabulary");
  const at = memberPath(flags.at, "--at");
  return { at, vocabulary: flags.vocabulary === undefined ? {} : parseFile(flags.vocabulary, parse) };
}
