// Whether an approver's edit fits its tool. The page says so as they type, and the handler has the last word.

import type { OutputUnit, Schema, SchemaDraft } from "@cfworker/json-schema";
import type { PendingAsk } from "gatewright";
import { messageOf } from "../errors.js";
import { isFromHook, schemaLike } from "./context.js";
import { checkable } from "./schema-numbers.js";
import { Validator } from "./schema-validator.js";
import { versionOf } from "./versions.js";

const MOST_FAULTS = 5;

/** `false` says that the tool takes no edit, and `undefined` that nothing is known of it. */
export function schemaOf({ tool, args, context }: PendingAsk): object | false | undefined {
  const { inputSchema } = Object(context);
  if (inputSchema === false || (typeof inputSchema === "object" && inputSchema !== null)) return inputSchema;
  if (!isFromHook(context)) return undefined;
  return tool.startsWith("mcp_") ? { type: "object" } : schemaLike(args);
}

function draftOf({ $schema }: Schema): SchemaDraft {
  if (String($schema).includes("draft-04")) return "4";
  return /draft-0[67]/.test(String($schema)) ? "7" : "2020-12";
}

/** The validator also reports each holder of a fault, and then calls a member that didn't fit unknown. */
function isCause(fault: OutputUnit, all: OutputUnit[]): boolean {
  const { keyword, instanceLocation } = fault;
  const others = all.filter((it) => it !== fault);
  const isBelow = (it: OutputUnit): boolean => it.instanceLocation.startsWith(`${instanceLocation}/`);
  if (keyword === "false") return !others.some((it) => it.instanceLocation === instanceLocation || isBelow(it));
  if (keyword === "required") return true;
  const isHolder = /^(\$ref|allOf|if|(additional|unevaluated|pattern|prefix)?(properties|items))$/i.test(keyword);
  return !isHolder;
}

function sentenceOf({ keyword, instanceLocation, error }: OutputUnit): string {
  const path = decodeURI(instanceLocation).slice(2).replaceAll("/", ".") || "the arguments";
  if (keyword === "false") return `${path}: The tool takes no such argument.`;
  const missing = keyword === "required" && /property "(.*)"\.$/s.exec(error)?.[1];
  if (missing) return `${instanceLocation === "#" ? "" : `${path}.`}${missing}: The tool needs this argument.`;
  const types = keyword === "type" && /"(\w+)" is invalid\. Expected (.*)\.$/.exec(error);
  if (types) return `${path}: Its type must be ${types[2]?.replaceAll('", "', '" or "')}, not "${types[1]}".`;
  if (keyword === "exclusiveMinimum") return `${path}: ${error.replace("less than", "less than or equal to")}`;
  return `${path}: ${error.replace(/^Instance/, "It")}`;
}

/** Why this edit can't be approved, if it can't. */
export function misfitOf(ask: PendingAsk, edit: unknown): string | undefined {
  const known = schemaOf(ask);
  if (known === undefined || versionOf(edit) === versionOf(ask.args)) return undefined;
  if (known === false) return "The agent can't run an edit of this call.";
  try {
    const { schema, edit: copy, wordsOf } = checkable(known, edit);
    const { valid, errors } = new Validator(schema, draftOf(schema), false).validate(copy);
    if (valid) return undefined;
    const first = errors.slice(0, 20 * MOST_FAULTS);
    const causes = first.filter((it) => isCause(it, first));
    const faults = [...new Set(causes.map((it) => sentenceOf({ ...it, error: wordsOf(it) })))];
    const more = faults.length > MOST_FAULTS ? ["There are more faults."] : [];
    return ["The edit doesn't fit the tool's schema.", ...faults.slice(0, MOST_FAULTS), ...more].join(" ");
  } catch (error) {
    const [why] = messageOf(error).split("\n");
    return `The edit can't be checked, since the tool's schema can't be read: ${why}`;
  }
}
