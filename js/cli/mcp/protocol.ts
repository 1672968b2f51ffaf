// As much of JSON-RPC and MCP as the proxy must know.

import { isObject } from "../../arguments.js";

export type Id = string | number;
export type Members = Record<string, unknown>;

export interface Message {
  jsonrpc: "2.0";
  id?: Id;
  method?: string;
  params?: Members & { _meta?: Members };
  result?: Members;
  error?: { code: number; message: string };
}

export type Request = Message & { id: Id; method: string };

/** A response, less its id. */
export type Answer = Pick<Message, "result" | "error">;

export const INVALID_PARAMS = -32602;
const INTERNAL_ERROR = -32603;

/** The most that one message may hold. */
export const MAX_MESSAGE_BYTES = 256 * 1024 * 1024;

export function isRequest(message: Message): message is Request {
  return message.method !== undefined && message.id !== undefined;
}

export function failure(message: string, code = INTERNAL_ERROR): Answer {
  return { error: { code, message: `gatewright: ${message}` } };
}

/** From 2026-07-28 there is no handshake, and each request's `_meta` says what `initialize` once did. */
export function envelope(request: Message, name: "protocolVersion" | "clientCapabilities" | "clientInfo"): unknown {
  return request.params?._meta?.[`io.modelcontextprotocol/${name}`];
}

export function isModern(request: Message): boolean {
  return typeof envelope(request, "protocolVersion") === "string";
}

/** A result that tells the model why its call didn't run. */
export function refusal(request: Request, text: string): Answer {
  // A client that asked for a task takes no other result.
  if (request.params?.task !== undefined) return failure(text);
  return {
    result: { content: [{ type: "text", text }], isError: true, ...(isModern(request) && { resultType: "complete" }) },
  };
}

/** The message of a call that failed, in either way. */
export function failureIn({ error, result }: Answer): string | undefined {
  if (error) return error.message;
  if (result?.isError !== true) return undefined;
  const parts: unknown[] = Array.isArray(result.content) ? result.content : [];
  return parts.flatMap((part) => (isObject(part) && typeof part.text === "string" ? [part.text] : [])).join("\n");
}
