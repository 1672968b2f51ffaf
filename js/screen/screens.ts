import { optional, settings } from "../arguments.js";
import { GATE_OUTCOME_JSON, GATE_RUN_JSON, MISSION_RESULT_JSON } from "../generated/json-schemas.js";
import { gateOutcomeReader, gateRunReader, missionResultReader } from "../generated/readers.js";
import type { GateOutcome, GateRun, Issue, MissionResult, Vocabulary } from "../generated/types.js";
import { type JsonSchemaOf, jsonSchemaOf } from "./json-schema.js";
import { findIssuesOrFailure, type Reader, type Words } from "./tape.js";
import { DEFAULT_WORDS, readVocabulary, wordsOf } from "./vocabulary.js";

/** A Standard Schema and Standard JSON Schema v1 object, for any library that takes one. It validates synchronously. */
export interface RecordSchema<T> {
  readonly "~standard": {
    readonly version: 1;
    readonly vendor: "gatewright";
    readonly validate: (
      value: unknown,
    ) => { readonly value: T; readonly issues?: undefined } | { readonly issues: readonly Issue[] };
    readonly jsonSchema: { readonly input: JsonSchemaOf; readonly output: JsonSchemaOf };
    readonly types?: { readonly input: T; readonly output: T } | undefined;
  };
}

function sentences(reader: Reader, value: unknown, words: Words): string[] {
  return findIssuesOrFailure(reader, value, words)?.map(({ code, message }) => `${code}: ${message}`) ?? [];
}

function schema<T>(reader: Reader, json: string, vocabulary?: Vocabulary): RecordSchema<T> {
  const [words, convert] = [wordsOf(vocabulary), jsonSchemaOf(json, vocabulary)];
  const jsonSchema = Object.freeze({ input: convert, output: convert });
  const validate = (value: unknown): { value: T } | { issues: Issue[] } => {
    const issues = findIssuesOrFailure(reader, value, words);
    return issues === undefined ? { value: value as T } : { issues };
  };
  return Object.freeze({ "~standard": Object.freeze({ version: 1, vendor: "gatewright", validate, jsonSchema }) });
}

/** Every issue of a gate outcome, as sentences that start with a code. Empty means clean. Never throws. */
export function screenGateOutcome(outcome: unknown): string[] {
  return sentences(gateOutcomeReader, outcome, DEFAULT_WORDS);
}

/** Every issue of a mission result, as sentences that start with a code. Empty means clean. Never throws. */
export function screenMissionResult(result: unknown): string[] {
  return sentences(missionResultReader, result, DEFAULT_WORDS);
}

/** Every issue of a gate run, as sentences that start with a code. Empty means clean. Never throws. */
export function screenGateRun(run: unknown): string[] {
  return sentences(gateRunReader, run, DEFAULT_WORDS);
}

/** `screenGateOutcome` as a Standard Schema. */
export const gateOutcomeSchema: RecordSchema<GateOutcome> = /* @__PURE__ */ schema(
  gateOutcomeReader,
  GATE_OUTCOME_JSON,
);

/** `screenMissionResult` as a Standard Schema. */
export const missionResultSchema: RecordSchema<MissionResult> = /* @__PURE__ */ schema(
  missionResultReader,
  MISSION_RESULT_JSON,
);

/** `screenGateRun` as a Standard Schema. */
export const gateRunSchema: RecordSchema<GateRun> = /* @__PURE__ */ schema(gateRunReader, GATE_RUN_JSON);

/** The gate-outcome screen and schema for a deployment's own words. */
export function createScreens(options: { vocabulary?: Vocabulary | undefined } = {}): {
  screenGateOutcome: (outcome: unknown) => string[];
  gateOutcomeSchema: RecordSchema<GateOutcome>;
} {
  const { vocabulary } = settings(options, "options", { vocabulary: optional(readVocabulary) });
  const words = wordsOf(vocabulary);
  return {
    screenGateOutcome: (outcome) => sentences(gateOutcomeReader, outcome, words),
    gateOutcomeSchema: schema(gateOutcomeReader, GATE_OUTCOME_JSON, vocabulary),
  };
}
