// A tool's JSON Schema, by which the inbox checks an edit before it is approved. The tool's own schema still parses it after.

import { isObject } from "../arguments.js";

/**
 * It describes the arguments as an approver sees them, which is after the schema has parsed them. It is `undefined` where
 * JSON Schema can't say that, as for a transform.
 */
export function jsonSchemaOf(schema: unknown): unknown {
  try {
    const { "~standard": standard, jsonSchema, validate, parseAsync } = Object(schema);
    if (standard !== undefined) return standard.jsonSchema?.output({ target: "draft-07" });
    // The AI SDK's wrapper describes what the model writes, which a `validate` may change.
    if (jsonSchema !== undefined) return validate === undefined && !("then" in jsonSchema) ? jsonSchema : undefined;
    return isObject(schema) && parseAsync === undefined ? schema : undefined;
  } catch {
    return undefined;
  }
}
