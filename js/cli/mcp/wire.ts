// Messages as text. One that the proxy hasn't changed is passed on as it came.

import { isObject } from "../../arguments.js";
import { exactJson, isExactNumber, outsideStrings, parseExact } from "../../exact-json.js";
import type { Id, Message } from "./protocol.js";

const sources = new WeakMap<object, string>();

/** One line of JSON. */
export function textOf(message: Message): string {
  return sources.get(message) ?? exactJson(message);
}

function countMembers(json: string): number {
  let count = 0;
  outsideStrings(json, (stretch) => {
    count += stretch.split(":").length - 1;
    return "";
  });
  return count;
}

/** It throws if the text isn't JSON. */
export function parseFromServer(text: string): unknown {
  const value: unknown = parseExact(text);
  // Outside a string these are only space, but some readers end a line at either.
  if (isObject(value)) sources.set(value, text.replace(/[\r\n]/g, " ").trim());
  return value;
}

/** The same, but a message that repeats a key is written afresh, so that the server reads the value that the gate did. */
export function parseFromClient(text: string): unknown {
  const value = parseFromServer(text);
  if (isObject(value) && countMembers(text) !== countMembers(exactJson(value))) sources.delete(value);
  return value;
}

export function isId(id: unknown): id is Id {
  return typeof id === "string" || typeof id === "number" || isExactNumber(id);
}

export function isMessage(value: unknown): value is Message {
  if (!isObject(value) || value.jsonrpc !== "2.0") return false;
  if (typeof value.method === "string") return value.id === undefined || isId(value.id);
  const isResult = isId(value.id) && "result" in value;
  return value.method === undefined && (isResult || isObject(value.error));
}

/** The messages in a server's text, which may be a batch. None, if it isn't JSON-RPC. */
export function messagesIn(text: string): Message[] {
  try {
    return [parseFromServer(text)].flat().filter(isMessage);
  } catch {
    return [];
  }
}
