import type { GateOutcome, GateRun, Issue, MissionResult, Vocabulary } from "../generated/types.js";
import { type JsonSchemaOf } from "./json-schema.js";
/** A Standard Schema and Standard JSON Schema v1 object, for any library that takes one. It validates synchronously. */
export interface RecordSchema<T> {
    readonly "~standard": {
        readonly version: 1;
        readonly vendor: "gatewright";
        readonly validate: (value: unknown) => {
            readonly value: T;
            readonly issues?: undefined;
        } | {
            readonly issues: readonly Issue[];
        };
        readonly jsonSchema: {
            readonly input: JsonSchemaOf;
            readonly output: JsonSchemaOf;
        };
        readonly types?: {
            readonly input: T;
            readonly output: T;
        } | undefined;
    };
}
/** Every issue of a gate outcome, as sentences that start with a code. Empty means clean. Never throws. */
export declare function screenGateOutcome(outcome: unknown): string[];
/** Every issue of a mission result, as sentences that start with a code. Empty means clean. Never throws. */
export declare function screenMissionResult(result: unknown): string[];
/** Every issue of a gate run, as sentences that start with a code. Empty means clean. Never throws. */
export declare function screenGateRun(run: unknown): string[];
/** `screenGateOutcome` as a Standard Schema. */
export declare const gateOutcomeSchema: RecordSchema<GateOutcome>;
/** `screenMissionResult` as a Standard Schema. */
export declare const missionResultSchema: RecordSchema<MissionResult>;
/** `screenGateRun` as a Standard Schema. */
export declare const gateRunSchema: RecordSchema<GateRun>;
/** The gate-outcome screen and schema for a deployment's own words. */
export declare function createScreens(options?: {
    vocabulary?: Vocabulary | undefined;
}): {
    screenGateOutcome: (outcome: unknown) => string[];
    gateOutcomeSchema: RecordSchema<GateOutcome>;
};
