// Requests to `gatewright serve`. A hook loads this before each tool, so it uses node:http, which starts faster than fetch.

import { setTimeout as sleep } from "node:timers/promises";
import { argumentError, codedError, messageOf } from "../../errors.js";
import { exactJson, parseExact } from "../../exact-json.js";
import { readServerUrl } from "../../server/address.js";

export const GATE_HELP = "  --gate URL          a team's server, in place of --db; the token is $GATEWRIGHT_TOKEN";

export interface Sending {
  /** Until when a request that got no answer is sent again. By default it is sent once. */
  retryUntil?: number;
  /** The same, as a time from its first failure. */
  retryForMs?: number;
  /** How long the server may hold it on purpose. */
  holdMs?: number;
  signal?: AbortSignal | undefined;
}

/** How long a server that has a request may be silent. */
const PATIENCE_MS = 15_000;
const FIRST_REST_MS = 50;
const LONGEST_REST_MS = 500;

/** What the server decides must not seem to be set here. */
export function refuseBesideGate(flags: Record<string, unknown>, names: string[]): void {
  const name = names.find((it) => flags[it] !== undefined);
  if (name === undefined) return;
  throw argumentError(
    `--${name} can't go with --gate: the server has the rules and the store, and the token says who you are`,
  );
}

function readToken(): string {
  const token = process.env.GATEWRIGHT_TOKEN?.trim() ?? "";
  if (/^[!-~]+$/.test(token)) return token;
  throw argumentError("--gate needs a token in $GATEWRIGHT_TOKEN; gatewright people add prints one");
}

export class Connection {
  readonly #url: URL;
  readonly #token: string;

  constructor(url: string) {
    this.#url = readServerUrl(url, "--gate");
    this.#token = readToken();
  }

  /** It follows no redirect, which could take the token elsewhere. */
  async #exchange(route: string, body: string, { holdMs = 0, signal }: Sending): Promise<[number, string]> {
    const name = this.#url.protocol === "https:" ? "node:https" : "node:http";
    // Importing it reads each of its exports, and one of those loads all of fetch.
    const { request } = (process.getBuiltinModule?.(name) ?? (await import(name))) as typeof import("node:http");
    const headers = { authorization: `Bearer ${this.#token}`, "content-type": "application/json" };
    return new Promise((resolve, reject) => {
      const options = { method: "POST", headers, signal, timeout: holdMs + PATIENCE_MS };
      const sent = request(new URL(route, this.#url), options, (response) => {
        let text = "";
        response.setEncoding("utf8").on("data", (part: string) => {
          text += part;
        });
        response.on("error", reject).on("end", () => resolve([response.statusCode ?? 0, text]));
      });
      sent.on("timeout", () => sent.destroy(new Error("it didn't answer in time")));
      sent.on("error", reject).end(body);
    });
  }

  /** `body` is made afresh for each try. It rejects with the server's own code, or else with `gate_unreachable`. */
  async send<Answer>(route: string, body: () => object, sending: Sending = {}): Promise<Answer> {
    const { retryForMs = 0, signal } = sending;
    let { retryUntil } = sending;
    for (let restMs = FIRST_REST_MS; ; restMs = Math.min(2 * restMs, LONGEST_REST_MS)) {
      const [status, text] = await this.#exchange(route, exactJson(body()), sending).catch(
        (error: unknown): [number, string] => [0, messageOf(error) || Object(error).code],
      );
      const answer = status === 0 ? { message: text } : jsonIn(text);
      if (status === 200 && answer !== undefined) return answer;
      const { code, message = `it answered ${status}, and may not be a gatewright server` } = Object(answer);
      const mayPass = status === 0 || status === 429 || (status >= 500 && status !== 501);
      retryUntil ??= Date.now() + retryForMs;
      if (!mayPass || Date.now() + restMs > retryUntil || signal?.aborted) {
        throw codedError(
          typeof code === "string" ? code : "gate_unreachable",
          `the gate at ${this.#url.host}: ${message}`,
        );
      }
      // At random, or all the clients of a copy that died would come back together.
      await sleep(restMs * (0.5 + Math.random() / 2));
    }
  }
}

function jsonIn(text: string): ReturnType<typeof parseExact> {
  try {
    return parseExact(text);
  } catch {
    return undefined;
  }
}
