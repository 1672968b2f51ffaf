import { listOf, optional, settings, text } from "../arguments.js";
import { wrongArgument } from "../errors.js";
import { DEFAULT_WORD_CODES } from "../generated/tables.js";
import type { Vocabulary } from "../generated/types.js";
import type { Words } from "./tape.js";
import { screenWasm } from "./wasm.js";

const MAX_WORDS = 1000;
const MAX_WORD_LENGTH = 200;

function word(value: unknown, name: string): string {
  const it = text(value, name);
  if (it !== "" && it.length <= MAX_WORD_LENGTH && it.isWellFormed()) return it;
  throw wrongArgument(name, `well-formed text of 1 to ${MAX_WORD_LENGTH} characters`, value, RangeError);
}

export function readVocabulary(value: unknown, name: string): Vocabulary {
  const set = optional(listOf(word, MAX_WORDS));
  return settings(value, name, {
    askOrigins: set,
    askClasses: set,
    releasableAskClasses: set,
    modeReleaseReasons: set,
    fallbackCauses: set,
  });
}

function index(codes: readonly (readonly (readonly [string, number])[])[]): Words {
  return codes.map((set) => new Map(set));
}

export const DEFAULT_WORDS: Words = /* @__PURE__ */ index(DEFAULT_WORD_CODES);

export function wordsOf(vocabulary: Vocabulary | undefined): Words {
  if (vocabulary === undefined) return DEFAULT_WORDS;
  const given = vocabulary as Record<keyof Vocabulary, string[] | undefined>;
  const { askOrigins, askClasses, releasableAskClasses, modeReleaseReasons, fallbackCauses } = given;
  return index(
    screenWasm.call("wordCodes", askOrigins, askClasses, releasableAskClasses, modeReleaseReasons, fallbackCauses),
  );
}
