// The server behind the proxy: a command, or a URL.

import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { isObject } from "../../arguments.js";
import { codedError, messageOf } from "../../errors.js";
import { superviseGroup } from "../../node/watchdog.js";
import { complain } from "../terminal.js";
import type * as Sdk from "../vendor/mcp.js";
import { failure, type Id, isModern, isRequest, MAX_MESSAGE_BYTES, type Members, type Message } from "./protocol.js";

export interface Upstream {
  /** It never fails: a request that can't be sent gets an error for its response. `headers` are for HTTP alone. */
  send(message: Message, headers?: Record<string, string>): void;
  /** Resolves with what became of the server. */
  ended: Promise<string>;
  close(): Promise<void>;
}

/** How long a server has for each way of being asked to stop. A client gives the proxy itself about two seconds. */
const GRACE_MS = 500;

const withinGrace = (work: Promise<unknown>): Promise<unknown> =>
  Promise.race([work, sleep(GRACE_MS, undefined, { ref: false })]);

/** A transport over a pair of streams. What isn't JSON-RPC is dropped. */
export async function overStreams(
  sdk: typeof Sdk,
  input: Readable,
  output: Writable,
  hear: (message: Message) => void,
) {
  const transport = new sdk.StdioServerTransport(input, output, { maxBufferSize: MAX_MESSAGE_BYTES });
  // Each message that waits for room adds listeners.
  output.setMaxListeners(0);
  transport.onmessage = (message) => hear(message as Message);
  transport.onerror = (error) =>
    complain(error.name === "ZodError" ? "dropped a message that is not JSON-RPC" : error.message);
  const closed = new Promise<void>((resolve) => {
    transport.onclose = resolve;
  });
  await transport.start();
  return { closed, send: (message: Message): void => void transport.send(message as never).catch(() => {}) };
}

export async function startCommand(
  sdk: typeof Sdk,
  [command = "", ...args]: string[],
  hear: (message: Message) => void,
): Promise<Upstream> {
  // The server has no need of the store's address, which may hold a password.
  const { GATEWRIGHT_DB: _, ...env } = process.env;
  const hasGroups = process.platform !== "win32";
  const start = (): ChildProcess =>
    sdk.spawn(command, args, { env, detached: hasGroups, stdio: ["pipe", "pipe", "inherit"] });
  const [child, killGroup] = hasGroups ? superviseGroup(start) : [start(), (): void => {}];
  await once(child, "spawn").catch((cause: unknown) => {
    throw codedError("launch_failed", `the server could not start: ${messageOf(cause)}`, { cause });
  });
  const exited = once(child, "exit").then(([code, signal]) => `the server ended with ${signal ?? `exit code ${code}`}`);
  const { closed, send } = await overStreams(sdk, child.stdout as Readable, child.stdin as Writable, hear);
  // Its last messages may still be in the pipe as it exits, and its pipe may close well before it does.
  const ended = Promise.race([exited, closed]).then(() => withinGrace(Promise.all([exited, closed])));
  return {
    send,
    ended: ended.then(() => Promise.race([exited, sleep(0, "the server closed its output")])),
    async close() {
      child.stdin?.end();
      await withinGrace(exited);
      child.kill();
      await withinGrace(exited);
      killGroup();
    },
  };
}

export async function connectUrl(
  sdk: typeof Sdk,
  url: URL,
  own: Record<string, string>,
  hear: (message: Message) => void,
): Promise<Upstream> {
  const transport = new sdk.StreamableHTTPClientTransport(url, { requestInit: { headers: own } });
  const open = new Map<Id, { request: Message; stream: AbortController }>();
  const receive = (message: Message): void => {
    const request = message.method === undefined ? open.get(message.id as Id)?.request : undefined;
    if (request) open.delete(message.id as Id);
    const version = request?.method === "initialize" && message.result?.protocolVersion;
    if (typeof version === "string") transport.setProtocolVersion(version);
    hear(message);
  };
  transport.onmessage = (message) => receive(message as Message);
  transport.onerror = (error) => complain(error.message);
  await transport.start();
  /** Each message is a request of its own, but none may overtake the end of the handshake. */
  let handshake: Promise<unknown> = Promise.resolve();
  return {
    send(message, headers) {
      const cancelled =
        message.method === "notifications/cancelled" ? open.get(message.params?.requestId as Id) : undefined;
      if (cancelled) open.delete(cancelled.request.id as Id);
      // From 2026-07-28, to cancel a request is to close its stream.
      if (cancelled && isModern(cancelled.request)) return cancelled.stream.abort();
      const stream = new AbortController();
      if (isRequest(message)) open.set(message.id, { request: message, stream });
      const fail = (why: string): void => {
        if (open.get(message.id as Id)?.request === message)
          receive({ jsonrpc: "2.0", id: message.id as Id, ...failure(why) });
      };
      const options = {
        headers,
        requestSignal: stream.signal,
        onRequestStreamEnd: () => fail("the server ended its stream with no answer"),
      };
      const sent = handshake
        .then(() => transport.send(message as never, options))
        .catch((error: Error) => fail(`the server could not be reached: ${messageOf(error.cause ?? error)}`));
      if (message.method === "notifications/initialized") handshake = sent;
    },
    ended: new Promise(() => {}),
    async close() {
      await withinGrace(transport.terminateSession().catch(() => {}));
      await transport.close();
    },
  };
}

/** From 2026-07-28, a tool may want some of its arguments in HTTP headers too. The SDK keeps its code for that private. */
export function mirroredHeaders(schema: unknown, value: unknown): Record<string, string> {
  if (!isObject(schema) || value === undefined || value === null) return {};
  const name = schema["x-mcp-header"];
  if (typeof name === "string" && typeof value !== "object") {
    const isPlain = /^(?!=\?base64\?)[!-~]([\t -~]*[!-~])?$/.test(String(value));
    return {
      [`Mcp-Param-${name}`]: isPlain ? String(value) : `=?base64?${Buffer.from(String(value)).toString("base64")}?=`,
    };
  }
  const members = Object.entries(isObject(schema.properties) ? schema.properties : {});
  return Object.assign({}, ...members.map(([key, member]) => mirroredHeaders(member, (value as Members)[key])));
}
