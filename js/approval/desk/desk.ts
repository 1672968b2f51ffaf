// The gate for a caller that runs the tool in another process: an agent's hook, or a client of the server.

import { isObject } from "../../arguments.js";
import { exactJson } from "../../exact-json.js";
import { after, onAbort } from "../../waiting.js";
import { digestArgs } from "../gate/call.js";
import { ApprovalDeniedError } from "../gate/explain.js";
import { createApprovalGate } from "../gate/gate.js";
import { onBothReadings } from "../gate/readings.js";
import type { ApprovalCall, ApprovalGate, ApprovalGateOptions, CallStory, PolicyVerdict } from "../gate/types.js";
import { keyOf } from "../wasm.js";
import { Joins } from "./joins.js";
import { Runs } from "./runs.js";
import { errorAsKept, withoutSecrets } from "./secrets.js";
import { takeCall } from "./tickets.js";
import type { DeskAnswer, DeskOptions, DeskOutcome, DeskRequestOptions, LocalDesk, Ticketed } from "./types.js";

type Policy = NonNullable<ApprovalGateOptions["policy"]>;

const DAY_MS = 24 * 3_600_000;
/** The `turn` of a desk's calls. Any other call that stays claimed is for a person to look at. */
const TURN = "desk";

const idOf = ({ runId, callId }: ApprovalCall): string => keyOf(runId, callId);

const targetOf = (scope: string, { requester }: ApprovalCall): string => exactJson(["desk", scope, requester ?? null]);

type RequestOptions = DeskRequestOptions & Partial<Ticketed>;

class StoreDesk implements LocalDesk {
  /** The policy may have changed since an ask was made, so this gate runs it again. */
  readonly gate: ApprovalGate;
  /** It writes an allowed call once, where a gate that checks again would write it twice. */
  readonly #direct: ApprovalGate;
  readonly #options: DeskOptions;
  readonly #policy: Policy;
  readonly #expireMs: number;
  readonly #keepsArgs: boolean;
  readonly #joins: Joins;
  readonly #runs: Runs;

  constructor(options: DeskOptions) {
    const { expireMs = DAY_MS, keepArgsMs = 30 * DAY_MS, onAbstain, beforeAsk, ...shared } = options;
    this.#options = options;
    this.#policy = onBothReadings(options.policy ?? (() => "ask"));
    this.#expireMs = expireMs;
    this.#keepsArgs = keepArgsMs > 0;
    const keeping = { keepArgs: this.#keepsArgs && withoutSecrets, keepArgsForMs: keepArgsMs || undefined };
    this.#direct = createApprovalGate({ ...shared, ...keeping });
    this.gate = createApprovalGate({ ...shared, ...keeping, recheck: true, validForMs: expireMs });
    this.#joins = new Joins(options.store, this.gate);
    this.#runs = new Runs(this.gate);
  }

  async request(call: ApprovalCall, options: RequestOptions): Promise<DeskAnswer> {
    const { verdict, spend, expiresInMs = this.#expireMs } = await this.#preview(call);
    if (verdict === "abstain" && (options.onAbstain ?? this.#options.onAbstain) === "leave") {
      return { status: "abstained" };
    }
    try {
      const mayBeAsked = verdict === "ask" || verdict === "abstain" || spend !== undefined;
      // An allowed call's run is renewed when it ends, so that the tool doesn't wait for that write.
      if (verdict !== "allow" || mayBeAsked) await this.#runs.keepOpen(call.runId, expiresInMs + this.#expireMs);
      return await (mayBeAsked ? this.#ask(call, expiresInMs, options) : this.#claimAllowed(call, options));
    } catch (error) {
      if (error instanceof ApprovalDeniedError) return { status: "denied", message: error.message };
      throw error;
    }
  }

  /** What the policy will say, which only chooses the way. The gate runs it again, and records a failure. */
  async #preview(call: ApprovalCall): Promise<Extract<PolicyVerdict, object>> {
    try {
      const answer = await this.#policy(call, { stage: "request" });
      return isObject(answer) ? answer : { verdict: answer };
    } catch {
      return { verdict: "deny" };
    }
  }

  async #claim(
    gate: ApprovalGate,
    call: ApprovalCall,
    { signal }: Partial<RequestOptions>,
    turn = TURN,
  ): Promise<DeskAnswer> {
    const { id, args } = await gate.claim(call, { signal, turn });
    const isEdited = gate === this.gate && digestArgs(args) !== digestArgs(call.args);
    return { status: "allowed", id, args, isEdited };
  }

  /** Claims a call, or says again that it is allowed if an earlier try of the same request claimed it. */
  async #claimAgain(gate: ApprovalGate, call: ApprovalCall, turn: string): Promise<DeskAnswer> {
    try {
      return await this.#claim(gate, call, {}, turn);
    } catch (error) {
      const story = Object(error).code === "already_executed" ? await gate.get(call) : undefined;
      if (story?.status !== "claimed" || story.turn !== turn) throw error;
      const edit = story.record?.approvedArgs;
      return { status: "allowed", id: story.id, args: edit ?? call.args, isEdited: edit !== undefined };
    }
  }

  /** Nobody joins a call that has no ask, so its own row can hold its ticket. */
  #claimAllowed(call: ApprovalCall, options: RequestOptions): Promise<DeskAnswer> {
    if (options.ticket === undefined) return this.#claim(this.#direct, call, options);
    return this.#claimAgain(this.#direct, call, `${TURN} ${options.ticket}`);
  }

  async collect(own: ApprovalCall, joined: CallStory, { scope, ticket }: Ticketed): Promise<DeskAnswer | undefined> {
    const { id, status, runId, callId, tool, ask, record } = joined;
    const call = { ...own, runId, callId };
    if (tool !== own.tool || (ask ?? record)?.argsDigest !== digestArgs(own.args)) {
      return { status: "denied", message: new ApprovalDeniedError("args_changed").message };
    }
    if (status === "pending") return { status, id };
    let answer: DeskAnswer | undefined;
    try {
      // Waiting on an overdue ask settles it, unless another copy has just approved it.
      const settled = record ?? (await this.gate.wait(id));
      const isRefused = settled.gate.disposition.kind === "denied" || status === "revoked";
      if (isRefused || (await takeCall(this.#options.store, joined, ticket)))
        return await this.#claimAgain(this.gate, call, TURN);
    } catch (error) {
      if (!(error instanceof ApprovalDeniedError)) throw error;
      answer = { status: "denied", message: error.message };
    }
    await this.#joins.leave(targetOf(scope, own), call);
    return answer;
  }

  async #ask(own: ApprovalCall, expiresInMs: number, options: RequestOptions): Promise<DeskAnswer> {
    const [target, deadline] = [targetOf(options.scope, own), Date.now() + options.waitMs];
    for (let { callId } = own; ; callId = crypto.randomUUID()) {
      const call = await this.#joins.join(target, { ...own, callId });
      try {
        const { beforeAsk } = this.#options;
        if (beforeAsk && (await this.gate.get(call)) === undefined) await beforeAsk(call, idOf(call));
        const parked = await this.gate.park(call, { expiresInMs, turn: TURN });
        if (options.ticket !== undefined) return { status: "pending", id: idOf(call) };
        const isOpen = parked.status === "parked" && !(await this.#isDecided(parked.id, deadline, options.signal));
        // A caller that has gone must not use up the approval.
        if (isOpen || options.signal?.aborted) return { status: "pending", id: idOf(call) };
        return await this.#claim(this.gate, call, options);
      } catch (error) {
        if (!(error instanceof ApprovalDeniedError) || options.signal?.aborted) throw error;
        await this.#joins.leave(target, call);
        // An identical request used the approval first, or its run has closed. This one needs an ask of its own.
        if (error.code !== "already_executed" && (error.code !== "aborted" || call.runId === own.runId)) throw error;
      }
    }
  }

  async #isDecided(id: string, deadline: number, signal: AbortSignal | undefined): Promise<boolean> {
    if (deadline <= Date.now()) return false;
    const waiting = new AbortController();
    const stop = (): void => waiting.abort();
    const undo = [onAbort(signal, stop), after(deadline - Date.now(), stop)];
    try {
      await this.gate.wait(id, { signal: waiting.signal });
      return true;
    } catch (error) {
      if (waiting.signal.aborted && Object(error).code === "aborted") return false;
      throw error;
    } finally {
      for (const each of undo) each();
    }
  }

  async finish(id: string, { error, unconfirmed }: DeskOutcome): Promise<void> {
    const kept = error === undefined ? undefined : errorAsKept(error, this.#keepsArgs);
    await this.#end(id, { error: kept, unconfirmed });
  }

  async #end(id: string, outcome: DeskOutcome): Promise<void> {
    await this.gate.finish(id, outcome);
    const story = await this.gate.get(id);
    if (story) await this.#runs.keepOpen(story.runId, 2 * this.#expireMs);
  }

  async endAbandoned(): Promise<number> {
    const abandoned: string[] = [];
    let cursor: string | undefined;
    do {
      const page = await this.gate.history({ status: "claimed", cursor });
      for (const { id, turn, claimedAt = Infinity } of page.items) {
        if (turn?.split(" ")[0] === TURN && Date.now() - claimedAt > DAY_MS) abandoned.push(id);
      }
      cursor = page.cursor;
    } while (cursor !== undefined);
    for (const id of abandoned) await this.#end(id, { unconfirmed: true, error: "nobody said how it ended" });
    return abandoned.length;
  }
}

/** A gate for a caller that runs the tool in another process, and says later how it ended. */
export function createDesk(options: DeskOptions): LocalDesk {
  return new StoreDesk(options);
}
