// A screen as Standard JSON Schema, for frameworks that describe a tool's input or a model's output with it.

import { members, oneOf } from "../arguments.js";
import { ASK_CLASSES, ASK_ORIGINS, AUTO_MODE_FALLBACK_CAUSES, MODE_RELEASE_REASONS } from "../generated/constants.js";
import type { Vocabulary } from "../generated/types.js";

/** Gives a fresh JSON Schema, for the target `"draft-07"` or `"draft-2020-12"`. */
export type JsonSchemaOf = (options: { readonly target: string }) => Record<string, unknown>;

/** @internal */
export function jsonSchemaOf(json: string, vocabulary: Vocabulary = {}): JsonSchemaOf {
  const ownWords = new Map<string, readonly string[] | undefined>([
    [String(ASK_ORIGINS), vocabulary.askOrigins],
    [String(ASK_CLASSES), vocabulary.askClasses],
    [String(MODE_RELEASE_REASONS), vocabulary.modeReleaseReasons],
    [String(AUTO_MODE_FALLBACK_CAUSES), vocabulary.fallbackCauses],
  ]);
  const hasOwnClasses = vocabulary.askClasses ?? vocabulary.releasableAskClasses ?? vocabulary.modeReleaseReasons;
  const inOwnWords = (key: string, value: unknown): unknown => {
    // That rule spells out the order of the default classes, so only the screen can hold others to it.
    if (hasOwnClasses && Object(value).$comment === "I7") return {};
    const words = key === "enum" ? ownWords.get(String(value)) : undefined;
    // An `enum` can't be empty, and no word is.
    return words === undefined ? value : [...new Set(words.length > 0 ? words : [""])];
  };
  return (options) => {
    const { target } = members(options, "options", { target: oneOf(["draft-07", "draft-2020-12"]) });
    const schema = JSON.parse(json, inOwnWords);
    // It uses only keywords that mean the same in both.
    return target === "draft-07" ? schema : { ...schema, $schema: "https://json-schema.org/draft/2020-12/schema" };
  };
}
