// A request that waits for its ask to be decided, and the client's own part in that.

import { messageWhileOpen } from "../../approval/gate/explain.js";
import type { ApprovalGate, PendingAsk } from "../../approval/gate/types.js";
import { type CodedError, messageOf } from "../../errors.js";
import { after, onAbort } from "../../waiting.js";
import { complain } from "../terminal.js";
import { decisionIn, formFor } from "./elicitation.js";
import { type Answer, isModern, type Request, refusal } from "./protocol.js";
import type { Relay } from "./relay.js";

export interface WaitSettings {
  waitMs: number;
  /** The name of whoever sits at the client, if they may be asked. */
  sitter: string | undefined;
}

/** One request's wait. */
export interface Wait {
  request: Request;
  signal: AbortSignal;
  deadline: number;
  /** From 2026-07-28, a client answers a form by making its request again, with these. */
  retry: { requestState: string; inputResponses: unknown } | undefined;
}

const ASK_STATE = "gatewright:ask:";
const INPUT_KEY = "gatewright-approval";
const LONGEST_SILENCE_MS = 1000;

/** Tells the client that a request is waiting, until what it gives is called. */
export function reportProgress({ client }: Relay, { params }: Request, waitMs: number): () => void {
  const progressToken = params?._meta?.progressToken;
  if (progressToken === undefined) return () => {};
  let count = 0;
  const report = (): void => {
    // Progress must rise, and the server's own may follow from 1.
    const params = { progressToken, progress: ++count / 1e6, message: "Waiting for approval" };
    if (client.room() === undefined) client.send({ jsonrpc: "2.0", method: "notifications/progress", params });
  };
  const timer = setInterval(report, Math.min(LONGEST_SILENCE_MS, Math.max(waitMs / 10, 50)));
  report();
  return () => clearInterval(timer);
}

/** The answer to a request whose wait has ended with its ask still open. */
export function awaitsApproval(request: Request, id: string): Answer {
  return refusal(request, messageWhileOpen(id));
}

export class Waiting {
  readonly #relay: Relay;
  readonly #gate: ApprovalGate;
  readonly #settings: WaitSettings;

  constructor(relay: Relay, gate: ApprovalGate, settings: WaitSettings) {
    [this.#relay, this.#gate, this.#settings] = [relay, gate, settings];
  }

  /** Its `request` is the one to send to the server, without the answer to any form of the proxy's. */
  begin(request: Request, signal: AbortSignal): Wait {
    const { requestState, inputResponses, ...params } = request.params ?? {};
    const wait = { request, signal, deadline: Date.now() + this.#settings.waitMs, retry: undefined };
    const isRetry = typeof requestState === "string" && requestState.startsWith(ASK_STATE);
    return isRetry ? { ...wait, request: { ...request, params }, retry: { requestState, inputResponses } } : wait;
  }

  async #decide(ask: PendingAsk, response: unknown): Promise<void> {
    const { sitter } = this.#settings;
    const decision = sitter === undefined ? undefined : decisionIn(response, sitter);
    if (decision) await this.#gate.decide(ask.id, decision).catch((error: unknown) => complain(messageOf(error)));
  }

  /** Waits for an ask to be settled. It gives the answer to send instead, if it isn't. */
  async forDecision(ask: PendingAsk, { request, signal, deadline, retry }: Wait): Promise<Answer | undefined> {
    if (retry?.requestState === ASK_STATE + ask.id) await this.#decide(ask, Object(retry.inputResponses)[INPUT_KEY]);
    const mayElicit = this.#settings.sitter !== undefined && retry === undefined;
    const form = mayElicit ? formFor(ask, this.#relay.clientOf(request).capabilities) : undefined;
    if (form && isModern(request)) {
      const inputRequests = { [INPUT_KEY]: { method: "elicitation/create", params: form } };
      return { result: { resultType: "input_required", inputRequests, requestState: ASK_STATE + ask.id } };
    }
    const waiting = new AbortController();
    const stop = (): void => waiting.abort();
    const undo = [
      onAbort(signal, stop),
      after(Math.max(deadline - Date.now(), 1), stop),
      reportProgress(this.#relay, request, this.#settings.waitMs),
    ];
    if (form) undo.push(this.#relay.askClient("elicitation/create", form, ({ result }) => this.#decide(ask, result)));
    try {
      await this.#gate.wait(ask.id, { signal: waiting.signal });
      return undefined;
    } catch (error) {
      if ((error as CodedError).code !== "aborted" || !waiting.signal.aborted || signal.aborted) throw error;
      return awaitsApproval(request, ask.id);
    } finally {
      for (const each of undo) each();
    }
  }
}
