// A server that speaks streamable HTTP. The SDK's transport would round its numbers, and read it faster than the client.

import { setTimeout as sleep } from "node:timers/promises";
import { mapStrings } from "../../wasm/strings.js";
import { complain } from "../terminal.js";
import { routingHeaders } from "./headers.js";
import {
  failure,
  failureIn,
  GRACE_MS,
  type Hear,
  isModern,
  isRequest,
  keyOf,
  type Message,
  type Request,
  responseTo,
  type Upstream,
  unconfirmed,
} from "./protocol.js";
import { type Cursor, HttpError, isEventStream, type Remote } from "./remote.js";
import { textOf } from "./wire.js";

type Headers = Record<string, string>;

const INITIALIZED: Message = { jsonrpc: "2.0", method: "notifications/initialized" };
const RETRY_MS = 1000;
const SHORTEST_RETRY_MS = 100;
const MOST_FAILED_RETRIES = 2;

export class HttpServer implements Upstream {
  /** A server that is down may come back. */
  readonly ended = new Promise<string>(() => {});
  readonly #remote: Remote;
  readonly #hear: Hear;
  readonly #roomAtClient: Upstream["room"];
  /** By its id, what closes the stream of each request that has no response yet. */
  readonly #open = new Map<string, { request: Request; stream: AbortController }>();
  #listening = new AbortController();
  /** The client's `initialize`, with which a new session is opened. */
  #hello: Request | undefined;
  #session: string | undefined;
  #version: string | undefined;
  /** Each message is a request of its own, but none may overtake the end of the handshake. */
  #handshake: Promise<unknown> | undefined;
  #renewal: Promise<void> | undefined;

  constructor(remote: Remote, hear: Hear, roomAtClient: Upstream["room"]) {
    [this.#remote, this.#hear, this.#roomAtClient] = [remote, hear, roomAtClient];
  }

  room(): undefined {}

  send(message: Message, headers: Headers = {}): void {
    const cancelled = message.method === "notifications/cancelled" && this.#open.get(keyOf(message.params?.requestId));
    if (cancelled) {
      this.#open.delete(keyOf(cancelled.request.id));
      cancelled.stream.abort();
      // From 2026-07-28, to close its stream is all that cancels a request.
      if (isModern(cancelled.request)) return;
    }
    const stream = new AbortController();
    if (isRequest(message)) this.#open.set(keyOf(message.id), { request: message, stream });
    const sent = this.#deliver(message, headers, stream.signal).catch(async (error: unknown) => {
      if (stream.signal.aborted) return;
      const why = this.#remote.explain(error);
      complain(why);
      const mayHaveRun = message.method === "tools/call" && (await this.#remote.mayBeAtWork(error));
      const answer = mayHaveRun ? unconfirmed(why) : failure(why);
      if (isRequest(message) && this.#isOpen(message)) await this.#receive(responseTo(message.id, answer));
    });
    if (message.method === INITIALIZED.method) this.#handshake = sent;
  }

  #isOpen(request: Request): boolean {
    return this.#open.get(keyOf(request.id))?.request === request;
  }

  #receive(message: Message): Promise<void> | undefined {
    if (message.method !== undefined) return this.#hear(message);
    const request = this.#open.get(keyOf(message.id))?.request;
    this.#open.delete(keyOf(message.id));
    if (request?.method === "initialize") this.#takeVersion(message);
    return this.#hear(failureIn(message) === undefined ? message : this.#withoutCredentials(message));
  }

  /** A server's error may quote the request that it refused. */
  #withoutCredentials(message: Message): Message {
    const { hide } = this.#remote.address;
    const { error, result } = message;
    if (hide(textOf(message)) === textOf(message)) return message;
    return { ...message, ...mapStrings({ error, result }, hide) };
  }

  #takeVersion({ result }: Message): void {
    if (typeof result?.protocolVersion === "string") this.#version = result.protocolVersion;
  }

  #sessionHeaders(): Headers {
    return {
      ...(this.#session && { "mcp-session-id": this.#session }),
      ...(this.#version && { "mcp-protocol-version": this.#version }),
    };
  }

  #post(message: Message, own: Headers, signal?: AbortSignal): Promise<Response> {
    const headers = {
      ...(message.method !== "initialize" && this.#sessionHeaders()),
      ...routingHeaders(message),
      ...own,
      "content-type": "application/json",
      accept: "application/json, text/event-stream",
    };
    return this.#remote.request({ method: "POST", headers, body: textOf(message), signal });
  }

  async #deliver(message: Message, headers: Headers, signal: AbortSignal): Promise<void> {
    await this.#handshake;
    const session = this.#session;
    let response = await this.#post(message, headers, signal);
    // The server has forgotten the session, and so has done nothing.
    if (response.status === 404 && session !== undefined && message.method !== "initialize") {
      await response.body?.cancel();
      if (!isRequest(message)) return;
      await this.#replaceSession(session);
      response = await this.#post(message, headers, signal);
    }
    if (!response.ok) {
      const [error, [answer]] = await this.#remote.refusalIn(response);
      // From 2026-07-28, such an error has a code that the client acts on.
      const isOwnAnswer = response.status === 400 && isModern(message) && keyOf(answer?.id) === keyOf(message.id);
      if (answer?.error && isOwnAnswer) return this.#receive(answer);
      throw error;
    }
    if (isRequest(message)) return this.#readAnswer(message, response, signal);
    await response.body?.cancel();
    if (message.method === INITIALIZED.method) this.#listen();
  }

  async #readAnswer(request: Request, response: Response, signal: AbortSignal): Promise<void> {
    if (request.method === "initialize") {
      [this.#hello, this.#session] = [request, response.headers.get("mcp-session-id") || undefined];
    }
    const cursor: Cursor = { retryMs: RETRY_MS };
    const isAwaited = (): boolean => this.#isOpen(request);
    await this.#read(response, cursor, isAwaited).catch((error: unknown) => {
      if (cursor.eventId === undefined) throw error;
    });
    if (cursor.eventId !== undefined) await this.#resume(cursor, isAwaited, signal);
    if (isAwaited()) throw new HttpError(`the server sent no answer, with HTTP ${response.status}`, false);
  }

  async #read(response: Response, cursor: Cursor, isAwaited: () => boolean): Promise<void> {
    // Each request has a body of its own, so each waits for the client before it reads any more.
    const transform = async (chunk: Uint8Array, controller: TransformStreamDefaultController): Promise<void> => {
      await this.#roomAtClient();
      controller.enqueue(chunk);
    };
    const paced = new Response(response.body?.pipeThrough(new TransformStream({ transform })), {
      headers: [...response.headers],
    });
    for await (const message of this.#remote.messagesOf(paced, cursor)) {
      await this.#receive(message);
      if (!isAwaited()) return;
    }
  }

  /** Reads a stream from its cursor, and again whenever the server ends it. */
  async #resume(cursor: Cursor, isAwaited: () => boolean, signal: AbortSignal, isFirst = false): Promise<void> {
    for (let [count, failures] = [0, 0]; isAwaited() && failures <= MOST_FAILED_RETRIES; count++) {
      if (count > 0 || !isFirst) await sleep(Math.max(cursor.retryMs, SHORTEST_RETRY_MS), undefined, { signal });
      const headers = {
        ...this.#sessionHeaders(),
        ...(cursor.eventId && { "last-event-id": cursor.eventId }),
        accept: "text/event-stream",
      };
      const response = await this.#remote.request({ headers, signal }).catch(() => undefined);
      const isStream = response?.ok && isEventStream(response);
      failures = isStream ? 0 : failures + 1;
      if (response && isStream) await this.#read(response, cursor, isAwaited).catch(() => {});
      else await response?.body?.cancel();
      if (response && !isStream && response.status < 500) return;
    }
  }

  /** Hears what the server sends of its own accord, if it offers a stream for that. */
  #listen(): void {
    this.#listening.abort();
    this.#listening = new AbortController();
    this.#resume({ retryMs: RETRY_MS }, () => true, this.#listening.signal, true).catch(() => {});
  }

  /** Requests that find the same session gone share one new one. */
  async #replaceSession(gone: string): Promise<void> {
    if (this.#session === gone) {
      this.#renewal ??= this.#openSession().finally(() => {
        this.#renewal = undefined;
      });
    }
    await this.#renewal;
  }

  async #openSession(): Promise<void> {
    const response = await this.#post(this.#hello as Request, {});
    if (!response.ok) throw (await this.#remote.refusalIn(response))[0];
    for await (const message of this.#remote.messagesOf(response, { retryMs: RETRY_MS })) {
      if (message.error) throw new HttpError(`the server refused a new session: ${message.error.message}`);
      this.#takeVersion(message);
      if (message.result) break;
    }
    const session = response.headers.get("mcp-session-id") || undefined;
    await (await this.#post(INITIALIZED, session ? { "mcp-session-id": session } : {})).body?.cancel();
    this.#session = session;
    this.#listen();
  }

  async close(): Promise<void> {
    this.#listening.abort();
    for (const { stream } of this.#open.values()) stream.abort();
    if (this.#session === undefined) return;
    const signal = AbortSignal.timeout(GRACE_MS);
    await this.#remote.request({ method: "DELETE", headers: this.#sessionHeaders(), signal }).catch(() => {});
  }
}
