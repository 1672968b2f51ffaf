// Telling the model of an approver's edit. Claude Code and Codex show it only a result's `structuredContent`, if it has any.

import { isObject } from "../../arguments.js";
import { exactJson } from "../../exact-json.js";
import type { Answer, Members } from "./protocol.js";

const NOTICE = "approverNotice";
const NOTICE_SCHEMA = { type: "string", description: "Present if a person changed the arguments before the call ran." };
/** Beside any of these, one more property may not fit a schema. */
const INTRICATE = ["$ref", "allOf", "anyOf", "oneOf", "not", "if", "const", "enum", "propertyNames", "maxProperties"];

export function noticeOf(args: unknown): string {
  return `An approver edited this call's arguments, and it ran with: ${exactJson(args)}`;
}

/** A tool whose results still fit its schema with a notice in them. A client refuses one that doesn't. */
export function withRoomForNotice(tool: Members): Members {
  const { outputSchema: schema, ...rest } = tool;
  if (!isObject(schema)) return tool;
  if (schema.type !== "object" || INTRICATE.some((key) => key in schema)) return rest;
  if ((schema.additionalProperties ?? schema.unevaluatedProperties ?? true) === true) return tool;
  return {
    ...tool,
    outputSchema: { ...schema, properties: { ...Object(schema.properties), [NOTICE]: NOTICE_SCHEMA } },
  };
}

export function withNotice(answer: Answer, notice: string): Answer {
  const { error, result } = answer;
  if (error) return { ...answer, error: { ...error, message: `${error.message}\n${notice}` } };
  const { content, structuredContent: data } = result ?? {};
  const parts = [...(Array.isArray(content) ? content : []), { type: "text", text: notice }];
  const noted = isObject(data) ? { [NOTICE]: notice, ...data } : { [NOTICE]: notice, result: data };
  return { ...answer, result: { ...result, content: parts, structuredContent: data === undefined ? data : noted } };
}
