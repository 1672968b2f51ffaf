// What the proxy, the hooks and the adapters put in a call's context for the inbox.

import { isObject } from "../arguments.js";
import { exactJson, isExactNumber, parseExact } from "../exact-json.js";

/** A context holds 65,536 characters, and the schema must leave room for the rest. */
const MAX_CONTEXT_LENGTH = 60_000;
const MAX_DEPTH = 100;
const PROSE = ["description", "title", "$comment"];
/** The keywords whose values are data, in which a `title` is no prose. */
const DATA = ["const", "enum"];

function withoutProse(schema: unknown): unknown {
  if (Array.isArray(schema)) return schema.map(withoutProse);
  if (!isObject(schema) || isExactNumber(schema)) return schema;
  const kept = Object.entries(schema).filter(([key, value]) => !PROSE.includes(key) || typeof value !== "string");
  return Object.fromEntries(kept.map(([key, value]) => [key, DATA.includes(key) ? value : withoutProse(value)]));
}

/** A gate refuses a whole call whose context is too deep or has a lone surrogate. */
function suitsGate(value: unknown, depth = 0): boolean {
  if (typeof value === "string") return value.isWellFormed();
  if (typeof value !== "object" || value === null) return true;
  return depth < MAX_DEPTH && Object.entries(value).every(([key, it]) => suitsGate(key) && suitsGate(it, depth + 1));
}

/** The context with the tool's JSON Schema as its `inputSchema`. One that has no room or place for that stays as it is. */
export function withSchema(context: unknown, schema: unknown): unknown {
  const own = context === undefined ? {} : context;
  if (!isObject(schema) || !isObject(own) || "inputSchema" in own) return context;
  if (Object.getPrototypeOf(own) !== Object.prototype) return context;
  try {
    const inputSchema: unknown = parseExact(exactJson(withoutProse(schema)));
    const whole = { ...own, inputSchema };
    return suitsGate(inputSchema) && exactJson(whole).length <= MAX_CONTEXT_LENGTH ? whole : context;
  } catch {
    // One of them isn't JSON.
    return context;
  }
}

/** The context as a person should read it; `undefined` if it held only a schema. */
export function withoutSchema(context: unknown): unknown {
  if (!isObject(context) || !("inputSchema" in context)) return context;
  const { inputSchema: _, ...rest } = context;
  return Object.keys(rest).length > 0 ? rest : undefined;
}

/** The members that no coding agent's tool can do without, where it has them. */
const ESSENTIAL = /^(command|cmd|(file_|notebook_)?path|content|file_text|(old|new)_(string|str)|edits|url|pattern)$/;

/** A coding agent doesn't give its tools' schemas, so this is what one call shows: the essentials stay, and so does each type. */
export function schemaLike(value: unknown): object {
  if (Array.isArray(value)) {
    const isUniform = value.length > 0 && value.every((item) => typeof item === typeof value[0]);
    return isUniform ? { type: "array", items: schemaLike(value[0]) } : { type: "array" };
  }
  if (value === null) return {};
  if (typeof value === "number" || isExactNumber(value)) return { type: "number" };
  if (!isObject(value)) return { type: typeof value };
  const properties = Object.fromEntries(Object.entries(value).map(([key, member]) => [key, schemaLike(member)]));
  return { type: "object", properties, required: Object.keys(value).filter((key) => ESSENTIAL.test(key)) };
}

/** Where a call would run. */
export interface Place {
  /** The MCP server, or the coding agent. */
  name: string;
  /** What tells it from another of that name, such as a database's address or a folder. */
  details: string[];
}

export function placeIn(context: unknown): Place | undefined {
  const { server, client, details, roots, folder, host, fingerprint } = Object(context);
  const name: unknown = server ?? client;
  if (typeof name !== "string") return undefined;
  const parts: unknown[] = [details, roots, folder, host, typeof fingerprint === "string" && `#${fingerprint}`].flat();
  return { name, details: parts.filter((it) => typeof it === "string") };
}

/** The server or the coding agent that a call is for. It is empty if the call doesn't say. */
export function serverIn(context: unknown): string {
  const place = placeIn(context);
  return place ? [place.name, ...place.details].join(" ") : "";
}

/** Whether a coding agent's hook made the call. */
export function isFromHook(context: unknown): boolean {
  const { server, client, host, place } = Object(context);
  return server === undefined && typeof client === "string" && typeof host === "string" && place !== undefined;
}
