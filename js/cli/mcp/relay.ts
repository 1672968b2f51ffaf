// The two sides of the proxy. It passes on all but `tools/call`, and lets the gate make requests of either side.

import {
  type Answer,
  envelope,
  failure,
  type Id,
  isRequest,
  type Members,
  type Message,
  type Request,
} from "./protocol.js";
import type { Upstream } from "./upstream.js";

type Hear = (answer: Answer) => void;

export class Relay {
  toClient: (message: Message) => void = () => {};
  server: Pick<Upstream, "send"> = { send() {} };
  /** Answers a `tools/call`. It may give nothing once its signal has aborted: the client cancelled it, or a side has gone. It never rejects. */
  onCall: (request: Request, signal: AbortSignal) => Promise<Answer | undefined> = async () => undefined;
  onToolsChanged: () => void = () => {};
  /** What the client said of itself in the handshake. */
  #introduction: Members = {};
  /** The proxy's own ids can't be either side's. */
  readonly #prefix = `gatewright-${crypto.randomUUID()}-`;
  #count = 0;
  readonly #fromServer = new Map<Id, Hear>();
  readonly #fromClient = new Map<Id, Hear>();
  readonly #calls = new Map<Id, { cancellation: AbortController; done: Promise<void> }>();
  #ending: Answer | undefined;

  clientOf(request: Request): { capabilities: Members; name: unknown } {
    const { capabilities, clientInfo } = this.#introduction;
    const info = envelope(request, "clientInfo") ?? clientInfo;
    return { capabilities: Object(envelope(request, "clientCapabilities") ?? capabilities), name: Object(info).name };
  }

  readonly hearClient = (message: Message): void => {
    const { id, method, params } = message;
    if (method === undefined) {
      if (String(id).startsWith(this.#prefix)) settle(this.#fromClient, message);
      else this.server.send(message);
    } else if (method === "tools/call") {
      // As a notification, it would be a call with no gate.
      if (isRequest(message)) this.#takeCall(message);
    } else if (isRequest(message)) {
      if (method === "initialize") this.#introduction = params ?? {};
      if (method === "tools/list") this.onToolsChanged();
      this.#request(message, (answer) => this.toClient({ jsonrpc: "2.0", id: message.id, ...answer }));
    } else {
      const cancelled = (method === "notifications/cancelled" ? params?.requestId : undefined) as Id;
      // The server has never heard of a call that is still at the gate.
      if (!this.#calls.has(cancelled) || this.#fromServer.has(cancelled)) this.server.send(message);
      this.#calls.get(cancelled)?.cancellation.abort();
      if (this.#calls.has(cancelled)) this.#fromServer.get(cancelled)?.(CANCELLED);
      this.#fromServer.delete(cancelled);
    }
  };

  readonly hearServer = (message: Message): void => {
    if (message.method === "notifications/tools/list_changed") this.onToolsChanged();
    if (message.method !== undefined || !settle(this.#fromServer, message)) this.toClient(message);
  };

  #takeCall(request: Request): void {
    const { id } = request;
    if (this.#calls.has(id) || this.#fromServer.has(id)) {
      this.toClient({ jsonrpc: "2.0", id, ...failure("a request with this id is still under way") });
      return;
    }
    const cancellation = new AbortController();
    const done = this.onCall(request, cancellation.signal).then((answer) => {
      this.#calls.delete(id);
      // A cancelled request gets no response, but one that the server's end cut short does.
      if (this.#ending || !cancellation.signal.aborted)
        this.toClient({ jsonrpc: "2.0", id, ...(answer ?? this.#ending) });
    });
    this.#calls.set(id, { cancellation, done });
  }

  #request(request: Request, hear: Hear, headers?: Record<string, string>): void {
    if (this.#ending || this.#fromServer.has(request.id)) {
      hear(this.#ending ?? failure("a request with this id is still under way"));
      return;
    }
    this.#fromServer.set(request.id, hear);
    this.server.send(request, headers);
  }

  /** With no id, it is a request of the proxy's own. */
  askServer(request: Omit<Request, "id"> & { id?: Id }, headers?: Record<string, string>): Promise<Answer> {
    return new Promise((hear) => this.#request({ id: this.#prefix + this.#count++, ...request }, hear, headers));
  }

  /** It gives what withdraws the request. An answer that was already on its way is still heard. */
  askClient(method: string, params: Members, hear: Hear): () => void {
    const id = this.#prefix + this.#count++;
    this.#fromClient.set(id, hear);
    this.toClient({ jsonrpc: "2.0", id, method, params });
    return () => {
      if (!this.#fromClient.has(id)) return;
      this.toClient({ jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: id } });
      setTimeout(() => this.#fromClient.delete(id), LATE_ANSWER_MS).unref();
    };
  }

  /** Fails all that is under way, and resolves once each call's record says so. */
  async end(why: string): Promise<void> {
    this.#ending = failure(why);
    const calls = [...this.#calls.values()];
    for (const { cancellation } of calls) cancellation.abort();
    for (const hear of this.#fromServer.values()) hear(this.#ending);
    this.#fromServer.clear();
    await Promise.all(calls.map(({ done }) => done));
  }
}

const LATE_ANSWER_MS = 3_600_000;
const CANCELLED = failure("the client cancelled the call, which may have taken effect");

function settle(waiting: Map<Id, Hear>, { id, result, error }: Message): boolean {
  const hear = waiting.get(id as Id);
  waiting.delete(id as Id);
  hear?.(error ? { error } : { result });
  return hear !== undefined;
}
