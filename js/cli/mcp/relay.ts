// The two sides of the proxy. It passes on all but `tools/call`, and lets the gate make requests of either side.

import type { Awaitable } from "../../arguments.js";
import { isThenable } from "../../waiting.js";
import type { Client } from "./client.js";
import {
  type Answer,
  envelope,
  failure,
  type Hear,
  type Id,
  isModern,
  isRequest,
  keyOf,
  type Members,
  type Message,
  type Request,
  responseTo,
  type Upstream,
  unconfirmed,
} from "./protocol.js";

type Take = (answer: Answer) => void;

const LATE_ANSWER_MS = 3_600_000;
const CANCELLED = failure("the client cancelled the call, which may have taken effect");
const ID_IN_USE = failure("a request with this id is still under way");

/** What stands between the two sides. */
export interface Gatekeeper {
  /** Answers a `tools/call`. It may give nothing once its signal has aborted: the client cancelled it, or a side has gone. It never rejects. */
  call(request: Request, signal: AbortSignal): Promise<Answer | undefined>;
  /** Gives what the client is to get for any other request. It never rejects. */
  review(request: Request, answer: Answer): Awaitable<Answer>;
  /** Hears each notification from either side, once it has been passed on. */
  notice(notification: Message): void;
}

export class Relay {
  readonly client: Pick<Client, "send" | "room">;
  server: Pick<Upstream, "send" | "room"> = { send() {}, room() {} };
  gatekeeper: Gatekeeper | undefined;
  /** What the client said of itself in the handshake. */
  #introduction: Members | undefined;
  /** The proxy's own ids can't be either side's. */
  readonly #prefix = `gatewright-${crypto.randomUUID()}-`;
  #count = 0;
  readonly #fromServer = new Map<string, Take>();
  readonly #fromClient = new Map<string, Take>();
  readonly #calls = new Map<string, { cancellation: AbortController; done: Promise<void> }>();
  /** The id of the server's latest request for the client's roots. */
  #rootsRequest: string | undefined;
  #roots: string[] | undefined;
  #ending: Answer | undefined;

  constructor(client: Relay["client"]) {
    this.client = client;
  }

  clientOf(request: Request): { capabilities: Members; name: unknown } {
    const { capabilities, clientInfo } = this.#introduction ?? {};
    const info = envelope(request, "clientInfo") ?? clientInfo;
    return { capabilities: Object(envelope(request, "clientCapabilities") ?? capabilities), name: Object(info).name };
  }

  /** The folders that the client last gave the server, if it asked. A relative path means something else in each. */
  get roots(): string[] | undefined {
    return this.#roots;
  }

  /** Whether the server would take a request of the proxy's own that is like this message. */
  isUnderWay(message: Message): boolean {
    return this.#introduction !== undefined || isModern(message);
  }

  /** Most servers would round a 64-bit id, or refuse it, so they get a text in its place. */
  #idForServer(id: Id): Id {
    return typeof id === "string" || Number.isSafeInteger(id) ? id : `${this.#prefix}for-${String(id)}`;
  }

  #isOwn({ id }: Message): boolean {
    return typeof id === "string" && id.startsWith(this.#prefix);
  }

  readonly hearClient: Hear = (message) => {
    if (message.method === undefined) {
      const roots = keyOf(message.id) === this.#rootsRequest ? message.result?.roots : undefined;
      if (Array.isArray(roots)) this.#roots = roots.map((root) => String(Object(root).uri).toWellFormed());
      if (this.#isOwn(message)) settle(this.#fromClient, message);
      else this.server.send(message);
    } else if (message.method === "tools/call") {
      // As a notification, it would be a call with no gate.
      if (isRequest(message)) this.#takeCall(message);
    } else if (isRequest(message)) {
      this.#passOn(message);
    } else if (message.method === "notifications/cancelled") {
      this.#cancel(message);
    } else {
      this.server.send(message);
      this.gatekeeper?.notice(message);
    }
    return this.server.room();
  };

  readonly hearServer: Hear = (message) => {
    const isTaken = message.method === undefined && (settle(this.#fromServer, message) || this.#isOwn(message));
    if (message.method === "roots/list") this.#rootsRequest = keyOf(message.id);
    if (!isTaken) this.client.send(message);
    if (message.id === undefined) this.gatekeeper?.notice(message);
    return this.client.room();
  };

  #passOn(request: Request): void {
    if (request.method === "initialize") this.#introduction = request.params ?? {};
    const respond: Take = (answer) => this.client.send(responseTo(request.id, answer));
    this.#request(request, (answer) => {
      const reviewed = this.gatekeeper?.review(request, answer) ?? answer;
      if (isThenable(reviewed)) reviewed.then(respond);
      else respond(reviewed);
    });
  }

  #cancel(message: Message): void {
    const given = message.params?.requestId as Id;
    const [call, requestId] = [this.#calls.get(keyOf(given)), this.#idForServer(given)];
    const take = this.#fromServer.get(keyOf(requestId));
    // The server has never heard of a call that is still at the gate.
    if (take || !call) {
      this.server.send(
        take && requestId !== given ? { ...message, params: { ...message.params, requestId } } : message,
      );
    }
    this.#fromServer.delete(keyOf(requestId));
    call?.cancellation.abort();
    if (call) take?.(CANCELLED);
  }

  #takeCall(request: Request): void {
    const { id } = request;
    if (this.#calls.has(keyOf(id)) || this.#fromServer.has(keyOf(id)) || this.#ending || !this.gatekeeper) {
      this.client.send(responseTo(id, this.#ending ?? ID_IN_USE));
      return;
    }
    const cancellation = new AbortController();
    const done = this.gatekeeper.call(request, cancellation.signal).then((answer) => {
      this.#calls.delete(keyOf(id));
      // A cancelled request gets no response, but one that the server's end cut short does.
      const response = cancellation.signal.aborted ? this.#ending && (answer ?? this.#ending) : answer;
      if (response) this.client.send(responseTo(id, response));
    });
    this.#calls.set(keyOf(id), { cancellation, done });
  }

  #request(request: Request, take: Take, headers?: Record<string, string>): void {
    const id = this.#idForServer(request.id);
    if (this.#ending || this.#fromServer.has(keyOf(id))) {
      take(this.#ending ?? ID_IN_USE);
      return;
    }
    this.#fromServer.set(keyOf(id), take);
    this.server.send(id === request.id ? request : { ...request, id }, headers);
  }

  /** With no id, it is a request of the proxy's own. */
  askServer(request: Request | Omit<Request, "id">, headers?: Record<string, string>): Promise<Answer> {
    const whole = "id" in request ? request : { ...request, id: this.#prefix + this.#count++ };
    return new Promise((take) => this.#request(whole, take, headers));
  }

  /** It gives what withdraws the request. An answer that was already on its way is still heard. */
  askClient(method: string, params: Members, take: Take): () => void {
    const id = this.#prefix + this.#count++;
    this.#fromClient.set(keyOf(id), take);
    this.client.send({ jsonrpc: "2.0", id, method, params });
    return () => {
      if (!this.#fromClient.has(keyOf(id))) return;
      this.client.send({ jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: id } });
      setTimeout(() => this.#fromClient.delete(keyOf(id)), LATE_ANSWER_MS).unref();
    };
  }

  /** Fails all that is under way, and resolves once each call's record says so. */
  async end(why: string, serverGoesOn: boolean): Promise<void> {
    this.#ending = failure(why);
    const calls = [...this.#calls.values()];
    for (const { cancellation } of calls) cancellation.abort();
    for (const take of this.#fromServer.values()) take(serverGoesOn ? unconfirmed(why) : this.#ending);
    this.#fromServer.clear();
    await Promise.all(calls.map(({ done }) => done));
  }
}

function settle(waiting: Map<string, Take>, response: Message): boolean {
  const take = waiting.get(keyOf(response.id));
  waiting.delete(keyOf(response.id));
  take?.(response);
  return take !== undefined;
}
