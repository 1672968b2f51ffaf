// What a record keeps of a call that a model wrote.

import { reading } from "../../arguments.js";
import { argumentError } from "../../errors.js";
import { exactJson, parseExact } from "../../exact-json.js";
import { rulesWasm } from "../rules/wasm.js";

const MOST_KEPT_OF_ERROR = 8192;

/** A copy of JSON data with `***` in place of each obvious secret. It suits a gate's `keepArgs`. */
export function withoutSecrets(args: unknown): unknown {
  const json: string | undefined = reading("args", () => exactJson(args));
  if (json === undefined) throw argumentError("args must be JSON data");
  return parseExact(rulesWasm.call("redactJson", json) ?? "null");
}

/** A tool's error is kept with the record, and may quote its arguments. */
export function errorAsKept(message: string, keepsArgs: boolean): string {
  return keepsArgs ? rulesWasm.call("redactText", message.slice(0, MOST_KEPT_OF_ERROR)) : "its error was not kept";
}
