// A `tools/call` at the gate.

import { Joins } from "../../approval/desk/joins.js";
import { withoutSecrets } from "../../approval/desk/secrets.js";
import { ApprovalDeniedError } from "../../approval/gate/explain.js";
import { createApprovalGate } from "../../approval/gate/gate.js";
import type { ApprovalCall, ApprovalGate, ApprovalGateOptions, PolicyVerdict } from "../../approval/gate/types.js";
import type { ApprovalStore } from "../../approval/store/store.js";
import { messageOf } from "../../errors.js";
import { withSchema } from "../../inbox/context.js";
import type { Policy } from "../approvals/policy.js";
import { keepSweeping } from "../approvals/upkeep.js";
import { complain } from "../terminal.js";
import { Account } from "./account.js";
import { Keeper, type KeeperSettings, MOVED } from "./keeper.js";
import { type Answer, type Request, refusal } from "./protocol.js";
import type { Relay } from "./relay.js";
import { type Rules, verdictIn } from "./rules.js";
import { Run } from "./run.js";
import { type Wait, Waiting, type WaitSettings } from "./waiting.js";

export interface CallSettings extends KeeperSettings, WaitSettings {
  store: ApprovalStore;
  rules: Rules;
  /** Whose agent the client is. */
  requester: string;
  /** How long an ask stays open, and how long its approval then holds. */
  expireMs: number;
  /** How long an allowed call's arguments are kept. With 0, no record keeps any. */
  keepArgsMs: number;
}

export class Calls extends Keeper {
  readonly #settings: CallSettings;
  /** It writes an allowed call twice, where a gate that checks again would write it three times. */
  readonly #direct: ApprovalGate;
  /** The policy may have changed since an ask was made, so this one runs it again. */
  readonly #asking: ApprovalGate;
  /** The policy runs before either gate, to choose between them. By call id, this is what it said. */
  readonly #rulings = new Map<string, Promise<PolicyVerdict>>();
  readonly #account: Account;
  readonly #run: Run;
  readonly #joins: Joins;
  readonly #waiting: Waiting;
  readonly #stopSweeping: () => void;

  constructor(relay: Relay, settings: CallSettings) {
    super(relay, settings, settings.keepArgsMs > 0);
    this.#settings = settings;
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
    this.#stopSweeping = keepSweeping(this.#direct);
    // Now and not at the first call, so that an idle proxy's credentials aren't later taken for a rotated token.
    this.#account.name().catch((error: unknown) => complain(messageOf(error)));
  }

  override async end(): Promise<void> {
    this.#stopSweeping();
    const endings = [this.#account.leave(), this.executions.end().then(() => this.#run.end())];
    for (const ending of await Promise.allSettled(endings)) {
      if (ending.status === "rejected") complain(messageOf(ending.reason));
    }
  }

  protected override accountName(): Promise<string> {
    return this.#account.name();
  }

  async #callOf(request: Request, tool: string, args: unknown): Promise<ApprovalCall> {
    const { requester, isHttp, rules } = this.#settings;
    const context = { ...(await this.contextOf(request, tool)), place: isHttp ? undefined : rules.placeOf(args) };
    return { runId: await this.#run.id(), callId: crypto.randomUUID(), tool, args, requester, context };
  }

  #execute(gate: ApprovalGate, call: ApprovalCall, { request, signal }: Wait): Promise<Answer> {
    return this.executions.start((tool) => gate.execute(call, tool, { signal }), call, request);
  }

  #withRuling<T>({ callId }: ApprovalCall, ruling: Promise<PolicyVerdict>, work: () => Promise<T>): Promise<T> {
    this.#rulings.set(callId, ruling);
    return work().finally(() => this.#rulings.delete(callId));
  }

  protected override async admit(
    given: Request,
    name: string,
    args: unknown,
    signal: AbortSignal,
  ): Promise<Answer | undefined> {
    const { rules, tools } = this.#settings;
    const wait = this.#waiting.begin(given, signal);
    const denial = await tools.screen(given, name);
    const call = await this.#callOf(given, name, args);
    const ruling = Promise.resolve(denial ?? rules.policy(call, { stage: "request" }));
    const answer = await ruling.catch(() => "deny");
    if (verdictIn(answer) === "ask" || Object(answer).spend !== undefined) return this.#ask(call, ruling, wait);
    return this.#withRuling(call, ruling, () => this.#execute(this.#direct, call, wait));
  }

  async #ask(own: ApprovalCall, ruling: Promise<PolicyVerdict>, wait: Wait): Promise<Answer | undefined> {
    const { request, signal } = wait;
    const [scope, expiresInMs] = [await this.scope(), this.#settings.expireMs];
    const context = withSchema(own.context, await this.#settings.tools.schemaOf(request, own.tool));
    while (!signal.aborted) {
      const call = await this.#joins.join(scope, { ...own, context, callId: crypto.randomUUID() });
      try {
        if (call.runId === own.runId) await this.#run.expectAsk(call.callId);
        const parked = await this.#withRuling(call, ruling, () => this.#asking.park(call, { expiresInMs }));
        const ask = parked.status === "parked" ? (await this.#asking.get(parked.id))?.ask : undefined;
        const instead = ask && (await this.#waiting.forDecision(ask, wait));
        if (instead) return instead;
        if ((await this.scope()) !== scope) return refusal(request, MOVED);
        const answer = await this.#execute(this.#asking, call, wait);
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
