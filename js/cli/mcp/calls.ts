// A `tools/call` at the gate.

import { ApprovalDeniedError } from "../../approval/gate/explain.js";
import { createApprovalGate } from "../../approval/gate/gate.js";
import type { ApprovalCall, ApprovalGate, PendingAsk, PolicyVerdict } from "../../approval/gate/types.js";
import type { ApprovalStore } from "../../approval/store/store.js";
import { isObject } from "../../arguments.js";
import { type CodedError, messageOf } from "../../errors.js";
import { after, onAbort } from "../../waiting.js";
import type { Policy } from "../approvals/policy.js";
import { complain } from "../terminal.js";
import { Catalog } from "./catalog.js";
import { decisionIn, formFor } from "./elicitation.js";
import { Joins } from "./joins.js";
import { type Answer, failure, INVALID_PARAMS, isModern, type Members, type Request, refusal } from "./protocol.js";
import type { Relay } from "./relay.js";
import { verdictIn } from "./rules.js";
import { Runs } from "./runs.js";
import { mirroredHeaders } from "./upstream.js";

export interface CallSettings {
  store: ApprovalStore;
  policy: Policy;
  /** Names the server for people. */
  label: string;
  /** The same for this server after a restart, and different for any other. */
  serverKey: string;
  isHttp: boolean;
  trustsHints: boolean;
  waitMs: number;
  /** The name of whoever sits at the client, if they may be asked. */
  sitter: string | undefined;
}

const ASK_STATE = "gatewright:ask:";
const INPUT_KEY = "gatewright-approval";
const LONGEST_SILENCE_MS = 1000;

/** Some servers read keys without regard to case, and would take `Name` for the tool that was approved as `name`. */
function isAmbiguous(params: Members): boolean {
  return Object.keys(params).some((key) => /^(name|arguments)$/iu.test(key) && key !== "name" && key !== "arguments");
}

export class Calls {
  readonly #relay: Relay;
  readonly #settings: CallSettings;
  readonly #runId: string;
  /** It writes an allowed call twice, where a gate that checks again would write it three times. */
  readonly #direct: ApprovalGate;
  /** Whoever decides an ask may lack the policy, so this one runs it again. */
  readonly #asking: ApprovalGate;
  /** The policy runs before either gate, to choose between them. By call id, this is what it said. */
  readonly #rulings = new Map<string, Promise<PolicyVerdict>>();
  readonly #joins: Joins;
  readonly #catalog: Catalog;
  /** The input schemas of the tools that have been called, where headers depend on them. */
  readonly #schemas = new Map<unknown, unknown>();
  readonly #runs: Runs;

  constructor(relay: Relay, settings: CallSettings) {
    [this.#relay, this.#settings, this.#runId] = [relay, settings, `mcp-${crypto.randomUUID()}`];
    const policy: Policy = (call, options) =>
      (options.stage === "request" && this.#rulings.get(call.callId)) || settings.policy(call, options);
    const options = {
      store: settings.store,
      policy,
      keepArgs: true,
      onError: ({ message }: Error) => complain(message),
    };
    [this.#direct, this.#asking] = [createApprovalGate(options), createApprovalGate({ ...options, recheck: true })];
    this.#joins = new Joins(settings.store, this.#asking, settings.serverKey);
    this.#catalog = new Catalog(relay);
    this.#runs = new Runs((request, args) => this.#send(request, args));
    relay.onCall = (request, signal) =>
      (this.#runs.resume(request) ?? this.#admit(request, signal)).catch((error: unknown) => {
        if (signal.aborted) return undefined;
        if (error instanceof ApprovalDeniedError) return refusal(request, error.message);
        return failure(`the call did not run: ${messageOf(error)}`);
      });
  }

  end(): Promise<void> {
    return this.#runs.end();
  }

  #send(request: Request, args: unknown): Promise<Answer> {
    const isLeftOut = request.params?.arguments === undefined && JSON.stringify(args) === "{}";
    const approved = isLeftOut ? request : { ...request, params: { ...request.params, arguments: args } };
    return this.#relay.askServer(approved, mirroredHeaders(this.#schemas.get(request.params?.name), args));
  }

  async #callOf(request: Request, tool: string, args: unknown): Promise<ApprovalCall> {
    const { trustsHints, isHttp, label: server } = this.#settings;
    const mirrors = isHttp && isModern(request);
    const definition = trustsHints || mirrors ? await this.#catalog.toolOf(request) : undefined;
    if (mirrors && definition) this.#schemas.set(tool, definition.inputSchema);
    const context = {
      server,
      client: this.#relay.clientOf(request).name,
      annotations: trustsHints ? definition?.annotations : undefined,
    };
    return { runId: this.#runId, callId: crypto.randomUUID(), tool, args, context };
  }

  async #admit(given: Request, signal: AbortSignal): Promise<Answer | undefined> {
    const { requestState, inputResponses, ...params } = given.params ?? {};
    const { name, arguments: args = {} } = params;
    if (typeof name !== "string" || !(isObject(args) || args === null) || isAmbiguous(params)) {
      return failure("tools/call needs one name, and an object for its arguments", INVALID_PARAMS);
    }
    const isRetry = typeof requestState === "string" && requestState.startsWith(ASK_STATE);
    const request = isRetry ? { ...given, params } : given;
    let call = await this.#callOf(request, name, args);
    const ruling = Promise.resolve(this.#settings.policy(call, { stage: "request" }));
    const withRuling = async <T>(work: () => Promise<T>): Promise<T> => {
      const { callId } = call;
      this.#rulings.set(callId, ruling);
      return work().finally(() => this.#rulings.delete(callId));
    };
    const answer = await ruling.catch(() => "deny");
    if (verdictIn(answer) !== "ask" && Object(answer).spend === undefined) {
      return withRuling(() => this.#runs.start(this.#direct, call, request, signal));
    }

    const [own, deadline] = [call, Date.now() + this.#settings.waitMs];
    while (!signal.aborted) {
      call = await this.#joins.join({ ...own, callId: crypto.randomUUID() });
      try {
        const parked = await withRuling(() => this.#asking.park(call));
        const ask = parked.status === "parked" ? (await this.#asking.get(parked.id))?.ask : undefined;
        if (ask && requestState === ASK_STATE + ask.id) await this.#decide(ask, Object(inputResponses)[INPUT_KEY]);
        const instead = ask && (await this.#waitForDecision(request, ask, { signal, deadline, wasElicited: isRetry }));
        return instead ?? (await this.#runs.start(this.#asking, call, request, signal));
      } catch (error) {
        if (!(error instanceof ApprovalDeniedError) || signal.aborted) throw error;
        await this.#joins.leave(call);
        // An identical request used the approval first, or its run has closed. This one needs an ask of its own.
        if (error.code !== "already_executed" && (error.code !== "aborted" || call.runId === this.#runId)) throw error;
      }
    }
    return undefined;
  }

  async #decide(ask: PendingAsk, response: unknown): Promise<void> {
    const { sitter } = this.#settings;
    const decision = sitter === undefined ? undefined : decisionIn(response, sitter);
    if (decision) await this.#asking.decide(ask.id, decision).catch((error: unknown) => complain(messageOf(error)));
  }

  /** Waits for an ask to be settled. It gives the answer to send instead, if it isn't. */
  async #waitForDecision(
    request: Request,
    ask: PendingAsk,
    { signal, deadline, wasElicited }: { signal: AbortSignal; deadline: number; wasElicited: boolean },
  ): Promise<Answer | undefined> {
    const mayElicit = this.#settings.sitter !== undefined && !wasElicited;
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
      this.#reportProgress(request),
    ];
    if (form) undo.push(this.#relay.askClient("elicitation/create", form, ({ result }) => this.#decide(ask, result)));
    try {
      await this.#asking.wait(ask.id, { signal: waiting.signal });
      return undefined;
    } catch (error) {
      if ((error as CodedError).code !== "aborted" || !waiting.signal.aborted || signal.aborted) throw error;
      const advice =
        "Tell the user. Once it is approved, make the same call again with the same arguments, and it will run.";
      return refusal(request, `The call has not run: it awaits approval, as ask ${ask.id.slice(0, 10)}. ${advice}`);
    } finally {
      for (const each of undo) each();
    }
  }

  #reportProgress({ params }: Request): () => void {
    const progressToken = params?._meta?.progressToken;
    if (progressToken === undefined) return () => {};
    let count = 0;
    // Progress must rise, and the server's own may follow from 1.
    const report = (): void =>
      this.#relay.toClient({
        jsonrpc: "2.0",
        method: "notifications/progress",
        params: { progressToken, progress: ++count / 1e6, message: "Waiting for approval" },
      });
    const timer = setInterval(report, Math.min(LONGEST_SILENCE_MS, Math.max(this.#settings.waitMs / 10, 50)));
    report();
    return () => clearInterval(timer);
  }
}
