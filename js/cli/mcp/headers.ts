// From 2026-07-28, a request repeats parts of its body in HTTP headers. The SDK keeps its code for that private.

import { isObject } from "../../arguments.js";
import { isExactNumber } from "../../exact-json.js";
import { envelope, isRequest, type Members, type Message } from "./protocol.js";

/** For each kind of request, the parameter that names what it is about. */
const NAMING_PARAMETERS: [methods: RegExp, parameter: string][] = [
  [/^(tools\/call|prompts\/get|events\/)/, "name"],
  [/^resources\/read$/, "uri"],
  [/^tasks\//, "taskId"],
];

function encoded(value: string): string {
  const isPlain = /^(?!=\?base64\?)[!-~]([\t -~]*[!-~])?$/.test(value);
  return isPlain ? value : `=?base64?${Buffer.from(value).toString("base64")}?=`;
}

export function routingHeaders(message: Message): Record<string, string> {
  const version = envelope(message, "protocolVersion");
  if (!isRequest(message) || typeof version !== "string") return {};
  const [, parameter = ""] = NAMING_PARAMETERS.find(([methods]) => methods.test(message.method)) ?? [];
  const name = message.params?.[parameter];
  const naming = typeof name === "string" ? { "mcp-name": encoded(name) } : undefined;
  return { "mcp-protocol-version": version, "mcp-method": message.method, ...naming };
}

/** The arguments that a tool's schema wants in headers too. */
export function mirroredHeaders(schema: unknown, value: unknown): Record<string, string> {
  if (!isObject(schema) || value === undefined || value === null) return {};
  const name = schema["x-mcp-header"];
  const isScalar = typeof value !== "object" || isExactNumber(value);
  if (typeof name === "string" && isScalar) return { [`Mcp-Param-${name}`]: encoded(String(value)) };
  const members = Object.entries(isObject(schema.properties) ? schema.properties : {});
  return Object.assign({}, ...members.map(([key, member]) => mirroredHeaders(member, (value as Members)[key])));
}
