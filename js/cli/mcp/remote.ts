// One HTTP exchange with a remote server: its credentials, its status, and the messages in its body.

import { type CodedError, messageOf } from "../../errors.js";
import { Address } from "./address.js";
import { type Network, openNetwork } from "./network.js";
import { SignIn } from "./oauth.js";
import { MAX_MESSAGE_BYTES, type Message } from "./protocol.js";
import { messagesIn } from "./wire.js";

/** Where a stream of events has got to, and how long to wait before it is taken up again. */
export interface Cursor {
  eventId?: string | undefined;
  retryMs: number;
}

/** The server's answer was no success. */
export class HttpError extends Error {
  /** `isFinal` is false where the server may still be at work. */
  constructor(
    message: string,
    readonly isFinal = true,
  ) {
    super(message);
  }
}

/** A gateway's own time ran out. */
const GATEWAY_TIMEOUTS = [504, 524];
/** How a connection that had been made ends. */
const BREAKS = ["UND_ERR_SOCKET", "ECONNRESET", "ETIMEDOUT", "EPIPE"];
const PROBE_MS = 2000;

function rootCauseOf(error: unknown): CodedError {
  const { cause } = Object(error);
  return cause instanceof Error ? rootCauseOf(cause) : Object(error);
}

const MOST_QUOTED = 300;
const MOST_READ_OF_ERROR = 1024 * 1024;

/** A body's text, as far as a limit, and whether that is all. */
async function startOf({ body }: Response, most: number): Promise<[text: string, isWhole: boolean]> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of body ?? []) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > most) break;
  }
  return [new TextDecoder().decode(Buffer.concat(chunks)), length <= most];
}

export function isEventStream(response: Response): boolean {
  return /^text\/event-stream/i.test(response.headers.get("content-type") ?? "");
}

export class Remote {
  readonly address: Address;
  /** Absent if the user gave credentials of their own. */
  readonly signIn: SignIn | undefined;
  readonly #network: Network;

  private constructor(address: Address, network: Network) {
    [this.address, this.#network] = [address, network];
    this.signIn = address.headers.authorization === undefined ? new SignIn(address, network) : undefined;
  }

  static async at(url: string, headers: string[]): Promise<Remote> {
    return new Remote(new Address(url, headers), await openNetwork());
  }

  /** A request that is refused for its token has had no effect, and is sent once more with a new one. */
  async request(init: RequestInit & { headers: Record<string, string> }): Promise<Response> {
    const send = (token: string | undefined): Promise<Response> => {
      const headers = { ...this.address.headers, ...init.headers, ...(token && { authorization: `Bearer ${token}` }) };
      return this.#network.fetch(this.address.url, { ...init, headers });
    };
    const state = this.signIn?.current();
    const response = await send(state?.tokens?.access_token);
    const token = response.status === 401 && state ? await this.signIn?.replace(state) : undefined;
    if (token === undefined) return response;
    await response.body?.cancel();
    return send(token);
  }

  #advice(response: Response): string {
    const { error, scope } = this.#network.vendor.extractWWWAuthenticateParams(response);
    const needsScope = response.status === 403 && error === "insufficient_scope";
    if (this.signIn === undefined || !(response.status === 401 || needsScope)) return "";
    const more = needsScope && /^[\w ./:-]+$/.test(scope ?? "") ? ` --scope '${scope}'` : "";
    return `. To sign in, the user must run: gatewright mcp login --url ${this.address.url}${more}`;
  }

  /** The error for a response that is no success, and any messages in its body. */
  async refusalIn(response: Response): Promise<[HttpError, Message[]]> {
    const [text] = await startOf(response, MOST_READ_OF_ERROR).catch(() => [""] as const);
    const messages = messagesIn(text);
    const said = this.address.redact(String(messages[0]?.error?.message ?? text));
    const quote = said.replace(/\s+/g, " ").trim().slice(0, MOST_QUOTED).toWellFormed();
    const status = `HTTP ${response.status} ${response.statusText}`.trim();
    const message = `the server answered ${status}${quote && `: ${quote}`}${this.#advice(response)}`;
    return [new HttpError(message, !GATEWAY_TIMEOUTS.includes(response.status)), messages];
  }

  /** It reads no further than its caller does. */
  async *messagesOf(response: Response, cursor: Cursor): AsyncGenerator<Message> {
    if (!isEventStream(response) || response.body === null) {
      const [text, isWhole] = await startOf(response, MAX_MESSAGE_BYTES);
      if (!isWhole) throw new HttpError("the server's answer is over 256 MiB");
      return yield* messagesIn(text);
    }
    const onRetry = (ms: number): void => {
      cursor.retryMs = ms;
    };
    const parser = new this.#network.vendor.EventSourceParserStream({ onRetry, maxBufferSize: MAX_MESSAGE_BYTES });
    for await (const { id, event, data } of response.body.pipeThrough(new TextDecoderStream()).pipeThrough(parser)) {
      cursor.eventId = id || cursor.eventId;
      if ((event || "message") === "message") yield* messagesIn(data);
    }
  }

  /** Whether the server may have taken a request that got this error, and still be there to work on it. */
  async mayBeAtWork(error: unknown): Promise<boolean> {
    if (error instanceof HttpError) return !error.isFinal;
    if (!BREAKS.includes(rootCauseOf(error).code)) return false;
    try {
      await this.#network.fetch(this.address.url, { method: "HEAD", signal: AbortSignal.timeout(PROBE_MS) });
      return true;
    } catch (probed) {
      return !["ECONNREFUSED", "ECONNRESET", "UND_ERR_SOCKET"].includes(rootCauseOf(probed).code);
    }
  }

  /** Why a request got no answer, with no credential in it. */
  explain(error: unknown): string {
    const cause = rootCauseOf(error);
    const lost = `the server could not be reached, or its connection broke: ${messageOf(cause) || cause.code}`;
    return this.address.redact(error instanceof HttpError ? error.message : lost);
  }
}
