// A `tools/call` at the gate.

import { createHash } from "node:crypto";
import { Joins } from "../../approval/desk/joins.js";
import { withoutSecrets } from "../../approval/desk/secrets.js";
import { ApprovalDeniedError } from "../../approval/gate/explain.js";
import { createApprovalGate } from "../../approval/gate/gate.js";
import type { ApprovalCall, ApprovalGate, ApprovalGateOptions, PolicyVerdict } from "../../approval/gate/types.js";
import type { ApprovalStore } from "../../approval/store/store.js";
import { type Awaitable, isObject } from "../../arguments.js";
import { messageOf } from "../../errors.js";
import { isExactNumber } from "../../exact-json.js";
import type { Policy } from "../approvals/policy.js";
import { keepSweeping } from "../approvals/upkeep.js";
import { complain } from "../terminal.js";
import { Account } from "./account.js";
import { Executions } from "./executions.js";
import { mirroredHeaders } from "./headers.js";
import {
  type Answer,
  failure,
  INVALID_PARAMS,
  isAmbiguous,
  isModern,
  type Message,
  type Request,
  refusal,
} from "./protocol.js";
import type { Gatekeeper, Relay } from "./relay.js";
import { type Rules, verdictIn } from "./rules.js";
import { Run } from "./run.js";
import type { Target } from "./target.js";
import { Tasks } from "./tasks.js";
import type { Tools } from "./tools.js";
import { type Wait, Waiting, type WaitSettings } from "./waiting.js";

export interface CallSettings extends WaitSettings {
  store: ApprovalStore;
  rules: Rules;
  tools: Tools;
  target: Target;
  /** Whose agent the client is. */
  requester: string;
  isHttp: boolean;
  trustsHints: boolean;
  /** How long an ask stays open, and how long its approval then holds. */
  expireMs: number;
  /** How long an allowed call's arguments are kept. With 0, no record keeps any. */
  keepArgsMs: number;
}

const MOST_SHOWN_ROOTS = 20;
const MOVED = "The call did not run: its sign-in or its roots changed while it waited. Make it again, for a new ask.";

export class Calls implements Gatekeeper {
  readonly #relay: Relay;
  readonly #settings: CallSettings;
  /** It writes an allowed call twice, where a gate that checks again would write it three times. */
  readonly #direct: ApprovalGate;
  /** The policy may have changed since an ask was made, so this one runs it again. */
  readonly #asking: ApprovalGate;
  /** The policy runs before either gate, to choose between them. By call id, this is what it said. */
  readonly #rulings = new Map<string, Promise<PolicyVerdict>>();
  /** The input schemas of the tools that have been called, where headers depend on them. */
  readonly #schemas = new Map<unknown, unknown>();
  readonly #account: Account;
  readonly #run: Run;
  readonly #joins: Joins;
  readonly #waiting: Waiting;
  readonly #tasks: Tasks;
  readonly #executions: Executions;
  readonly #stopSweeping: () => void;

  constructor(relay: Relay, settings: CallSettings) {
    [this.#relay, this.#settings] = [relay, settings];
    const { store, target, expireMs, keepArgsMs } = settings;
    const policy: Policy = (call, options) =>
      (options.stage === "request" && this.#rulings.get(call.callId)) || settings.rules.policy(call, options);
    const options: ApprovalGateOptions = {
      store,
      policy,
      keepArgs: keepArgsMs > 0 && withoutSecrets,
      keepArgsForMs: keepArgsMs || undefined,
      requesterMayApprove: true,
      onError: ({ message }) => complain(message),
    };
    this.#direct = createApprovalGate(options);
    this.#asking = createApprovalGate({ ...options, recheck: true, validForMs: expireMs });
    this.#account = new Account(store, target, 2 * expireMs);
    this.#run = new Run(this.#asking, 2 * expireMs);
    this.#joins = new Joins(store, this.#asking, target.keyInVersion1);
    this.#waiting = new Waiting(relay, this.#asking, settings);
    this.#tasks = new Tasks(relay);
    this.#executions = new Executions((request) => this.#send(request), this.#tasks, keepArgsMs > 0);
    this.#stopSweeping = keepSweeping(this.#direct);
    // Now and not at the first call, so that an idle proxy's credentials aren't later taken for a rotated token.
    this.#account.name().catch((error: unknown) => complain(messageOf(error)));
  }

  call(request: Request, signal: AbortSignal): Promise<Answer | undefined> {
    return (this.#executions.resume(request) ?? this.#admit(request, signal)).catch((error: unknown) => {
      if (signal.aborted) return undefined;
      if (error instanceof ApprovalDeniedError) return refusal(request, error.message);
      return failure(`the call did not run: ${messageOf(error)}`);
    });
  }

  review(request: Request, answer: Answer): Awaitable<Answer> {
    if (request.method === "tools/list") return this.#settings.tools.listed(request, answer);
    return request.method.startsWith("tasks/") ? this.#tasks.review(request, answer) : answer;
  }

  notice(message: Message): void {
    const { tools } = this.#settings;
    if (message.method === "notifications/initialized") tools.checkRules(message).catch(() => {});
    if (message.method === "notifications/tools/list_changed") tools.catalog.forget();
  }

  async end(): Promise<void> {
    this.#stopSweeping();
    const endings = [this.#account.leave(), this.#executions.end().then(() => this.#run.end())];
    for (const ending of await Promise.allSettled(endings)) {
      if (ending.status === "rejected") complain(messageOf(ending.reason));
    }
  }

  #send(request: Request): Promise<Answer> {
    const { name, arguments: args } = request.params ?? {};
    return this.#relay.askServer(request, mirroredHeaders(this.#schemas.get(name), args));
  }

  /** Requests with the same scope share their asks. It can change while the proxy runs. */
  async #scope(): Promise<string> {
    const parts = [await this.#account.name(), this.#settings.target.signIn(), this.#relay.roots];
    return createHash("sha256").update(JSON.stringify(parts)).digest("hex");
  }

  async #callOf(request: Request, tool: string, args: unknown): Promise<ApprovalCall> {
    const { trustsHints, isHttp, target, tools, requester } = this.#settings;
    const mirrors = isHttp && isModern(request);
    // With no hint the call is asked, and with no header the server refuses it.
    const definition = trustsHints || mirrors ? await tools.definitionOf(request, tool).catch(() => {}) : undefined;
    if (mirrors && definition) this.#schemas.set(tool, definition.inputSchema);
    const context = {
      ...target.shown,
      roots: this.#relay.roots?.slice(0, MOST_SHOWN_ROOTS),
      fingerprint: (await this.#scope()).slice(0, 8),
      client: this.#relay.clientOf(request).name,
      place: isHttp ? undefined : this.#settings.rules.placeOf(args),
      annotations: trustsHints ? definition?.annotations : undefined,
    };
    return { runId: await this.#run.id(), callId: crypto.randomUUID(), tool, args, requester, context };
  }

  #withRuling<T>({ callId }: ApprovalCall, ruling: Promise<PolicyVerdict>, work: () => Promise<T>): Promise<T> {
    this.#rulings.set(callId, ruling);
    return work().finally(() => this.#rulings.delete(callId));
  }

  async #admit(given: Request, signal: AbortSignal): Promise<Answer | undefined> {
    const { name, arguments: args = {} } = given.params ?? {};
    const hasArguments = args === null || (isObject(args) && !isExactNumber(args));
    if (typeof name !== "string" || !hasArguments || isAmbiguous(given.params ?? {})) {
      return failure("tools/call needs one name, and an object for its arguments", INVALID_PARAMS);
    }
    const { rules, tools } = this.#settings;
    const wait = this.#waiting.begin(given, signal);
    const denial = await tools.screen(given, name);
    const call = await this.#callOf(given, name, args);
    const ruling = Promise.resolve(denial ?? rules.policy(call, { stage: "request" }));
    const answer = await ruling.catch(() => "deny");
    if (verdictIn(answer) === "ask" || Object(answer).spend !== undefined) return this.#ask(call, ruling, wait);
    return this.#withRuling(call, ruling, () => this.#executions.start(this.#direct, call, wait.request, signal));
  }

  async #ask(own: ApprovalCall, ruling: Promise<PolicyVerdict>, wait: Wait): Promise<Answer | undefined> {
    const { request, signal } = wait;
    const [scope, expiresInMs] = [await this.#scope(), this.#settings.expireMs];
    while (!signal.aborted) {
      const call = await this.#joins.join(scope, { ...own, callId: crypto.randomUUID() });
      try {
        if (call.runId === own.runId) await this.#run.expectAsk(call.callId);
        const parked = await this.#withRuling(call, ruling, () => this.#asking.park(call, { expiresInMs }));
        const ask = parked.status === "parked" ? (await this.#asking.get(parked.id))?.ask : undefined;
        const instead = ask && (await this.#waiting.forDecision(ask, wait));
        if (instead) return instead;
        if ((await this.#scope()) !== scope) return refusal(request, MOVED);
        const answer = await this.#executions.start(this.#asking, call, request, signal);
        this.#run.noteHeard(call.callId);
        return answer;
      } catch (error) {
        if (!(error instanceof ApprovalDeniedError) || signal.aborted) throw error;
        await this.#joins.leave(scope, call);
        this.#run.noteHeard(call.callId);
        // An identical request used the approval first, or its run has closed. This one needs an ask of its own.
        if (error.code !== "already_executed" && (error.code !== "aborted" || call.runId === own.runId)) throw error;
      }
    }
    return undefined;
  }
}
