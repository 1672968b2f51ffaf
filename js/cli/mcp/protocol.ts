// As much of JSON-RPC and MCP as the proxy must know.

import { isObject } from "../../arguments.js";
import type { ExactNumber } from "../../exact-json.js";

export type Id = string | number | ExactNumber;
export type Members = Record<string, unknown>;

export interface Message {
  jsonrpc: "2.0";
  /** Null in the error for a message whose id couldn't be read. */
  id?: Id | null;
  method?: string;
  params?: Members & { _meta?: Members };
  result?: Members;
  error?: { code: number; message: string };
}

export type Request = Message & { id: Id; method: string };

/** A response, which may lack its id. */
export type Answer = Partial<Message>;

/** Takes a message. It resolves once there is room for another. */
export type Hear = (message: Message) => Promise<void> | undefined;

/** The server behind the proxy. */
export interface Upstream {
  /** It never fails: a request that can't be sent gets an error for its response. `headers` are for HTTP alone. */
  send(message: Message, headers?: Record<string, string>): void;
  /** Present while the server is behind with its reading. */
  room(): Promise<void> | undefined;
  /** Resolves with what became of the server. */
  ended: Promise<string>;
  close(): Promise<void>;
}

export const PARSE_ERROR = -32700;
export const INVALID_REQUEST = -32600;
export const METHOD_NOT_FOUND = -32601;
export const INVALID_PARAMS = -32602;
const INTERNAL_ERROR = -32603;

/** The most that one message may hold. */
export const MAX_MESSAGE_BYTES = 256 * 1024 * 1024;

/** How long a server has for each way of being asked to stop. A client gives the proxy itself about two seconds. */
export const GRACE_MS = 500;

const OWN_ERROR = "gatewright: ";

export function isRequest(message: Message): message is Request {
  return message.method !== undefined && message.id !== undefined;
}

/** The ids 1 and "1" differ. */
export const keyOf = (id: unknown): string => (typeof id === "string" ? `"${id}` : String(id));

export function failure(message: string, code = INTERNAL_ERROR): Answer {
  return { error: { code, message: OWN_ERROR + message } };
}

const UNCONFIRMED = ". The call may have taken effect, or may still be running.";

/** The error for a call whose end nobody will hear of. */
export function unconfirmed(why: string): Answer {
  return failure(why + UNCONFIRMED);
}

export function isUnconfirmed(answer: Answer): boolean {
  return isOwnFailure(answer) && String(answer.error?.message).endsWith(UNCONFIRMED);
}

/** Whether an error is the proxy's, and so says nothing of what the server did. */
export function isOwnFailure({ error }: Answer): boolean {
  return String(error?.message).startsWith(OWN_ERROR);
}

/** An answer that has this id already is left as it came. */
export function responseTo(id: Id | null, answer: Answer): Message {
  return keyOf(answer.id) === keyOf(id) ? (answer as Message) : { ...answer, jsonrpc: "2.0", id };
}

/** From 2026-07-28 there is no handshake, and each request's `_meta` says what `initialize` once did. */
export function envelope(request: Message, name: "protocolVersion" | "clientCapabilities" | "clientInfo"): unknown {
  return request.params?._meta?.[`io.modelcontextprotocol/${name}`];
}

export function isModern(request: Message): boolean {
  return typeof envelope(request, "protocolVersion") === "string";
}

/** A request of the proxy's own, in the same envelope as one of the client's. */
export function requestLike({ params }: Message, method: string, own: Members): Omit<Request, "id"> {
  const kept = Object.entries(params?._meta ?? {}).filter(([key]) =>
    /^io\.modelcontextprotocol\/(protocol|client)/.test(key),
  );
  return { jsonrpc: "2.0", method, params: kept.length > 0 ? { ...own, _meta: Object.fromEntries(kept) } : own };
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
  if (error) return String(error.message);
  if (result?.isError !== true) return undefined;
  const parts: unknown[] = Array.isArray(result.content) ? result.content : [];
  return parts.flatMap((part) => (isObject(part) && typeof part.text === "string" ? [part.text] : [])).join("\n");
}

/** Some servers read keys without regard to case, and would take `Name` for the tool that was approved as `name`. */
export function isAmbiguous(params: Members): boolean {
  return Object.keys(params).some((key) => /^(name|arguments)$/iu.test(key) && key !== "name" && key !== "arguments");
}
