// Starts a gate's operations, and turns how each ended into its method's result.

import { instant } from "../../arguments.js";
import { messageOf } from "../../errors.js";
import { parseExact } from "../../exact-json.js";
import { randomHex } from "../../random.js";
import { after, callbackFailure, onAbort } from "../../waiting.js";
import { approvalWasm } from "../wasm.js";
import { finite } from "./answers.js";
import { ApprovalDeniedError } from "./explain.js";
import { type Caller, errorOf, Operation, type Surroundings } from "./operation.js";
import type { Effect, Ended } from "./protocol.js";
import type { Rows, Stored } from "./rows.js";
import type { ApprovalGateOptions, CallStory } from "./types.js";
import { UnsavedWrites } from "./unsaved.js";

/** How long one call of the store may hold up a caller who has aborted. */
const GRACE_MS = 250;
/** A signal that was aborted from the start only means "open no ask", and its caller still wants the record. */
const GRACE_FROM_THE_START_MS = 10_000;
const MOST_LOGGED = 1000;

export interface Request extends Caller {
  json: string;
  /** The id of the call that it concerns. */
  id?: () => string;
}

export class Driver implements Surroundings {
  readonly options: ApprovalGateOptions;
  readonly rows: Rows;
  readonly watchers: Surroundings["watchers"] = new Map();
  readonly #settings: string;
  readonly #unsaved: UnsavedWrites;
  readonly #logged = new Set<string>();
  #name: string | undefined;
  #count = 0;
  #lastStart = { ms: -1, rank: 0 };

  constructor(rows: Rows, options: ApprovalGateOptions) {
    this.rows = rows;
    this.options = options;
    this.#unsaved = new UnsavedWrites((retry) => this.serve({ json: JSON.stringify({ retry }) }), this.report);
    this.#settings = JSON.stringify({
      timeoutMs: finite(options.timeoutMs),
      validForMs: finite(options.validForMs),
      recheck: options.recheck,
      keepsArgs: options.keepArgs === true || undefined,
      redacts: typeof options.keepArgs === "function" || undefined,
      keepArgsForMs: finite(options.keepArgsForMs),
      requesterMayApprove: options.requesterMayApprove,
      hasApprover: options.approver && true,
      announces: options.onRecord && true,
      isGuarded: rows.isGuarded,
    });
  }

  now(): number {
    const { now } = this.options;
    try {
      return now === undefined ? Date.now() : instant(now(), "its answer");
    } catch (cause) {
      throw callbackFailure("now", cause);
    }
  }

  /** A page that lists each second would otherwise tell of one damaged row each second. */
  readonly #log = (error: unknown): void => {
    const message = messageOf(error);
    if (this.#logged.has(message)) return;
    if (this.#logged.size === MOST_LOGGED) this.#logged.clear();
    this.#logged.add(message);
    console.error("%s", `gatewright: ${message.replace(/\p{Cc}/gu, " ")}`);
  };

  /** A failure of `onError` itself has nowhere to go. */
  readonly report = (error: unknown): void => {
    const { onError = this.#log } = this.options;
    (async () => onError(error as Error))().catch(() => {});
  };

  /** A row's story; `undefined` if it is no call. It throws if the row is damaged. */
  view(row: Stored): CallStory | undefined {
    const now = this.now();
    const { done }: Effect = parseExact(
      approvalWasm.run((core) => core.view(JSON.stringify(row), this.#settings, now)),
    );
    if (done?.failure) throw errorOf(done.failure);
    return done?.value as CallStory | undefined;
  }

  #task(request: string, now: number): string {
    // Not in the constructor: a Worker has no randomness outside a request.
    this.#name ??= randomHex(12);
    const [ms, last] = [Math.floor(now), this.#lastStart];
    [last.rank, last.ms] = [ms === last.ms ? last.rank + 1 : 0, ms];
    const token = `${this.#name}-${this.#count++}`;
    return `{"settings":${this.#settings},"token":"${token}","rank":${last.rank},"request":${request}}`;
  }

  async #complete(operation: Operation, { json, id }: Request): Promise<unknown> {
    // This awaits even with nothing unsaved, so that no callback runs before the caller has its promise.
    operation.storeCall = this.#unsaved.hasAny && id ? this.#unsaved.flush(id()) : undefined;
    await operation.storeCall;
    // One reading serves the rank and the start, or a call could be listed after one that came later.
    const now = this.now();
    const { value, failure, unsaved } = await operation
      .drive(this.#task(json, now), now)
      .catch((error: unknown): Ended => {
        if (operation.toolEnding === undefined) throw error;
        this.report(error);
        return {};
      });
    if (unsaved) {
      operation.storeCall = this.#unsaved.add(unsaved);
      await operation.storeCall;
    }
    if (failure) throw errorOf(failure, operation.errors);
    return operation.toolEnding ? operation.toolEnding() : value;
  }

  /** If the store hangs after an abort, this gives up on it. The operation goes on, and never starts a tool. */
  serve<T>(request: Request): Promise<T> {
    const { signal } = request;
    const operation = new Operation(this, request);
    const work = this.#complete(operation, request) as Promise<T>;
    if (signal === undefined) return work;
    const graceMs = signal.aborted ? GRACE_FROM_THE_START_MS : GRACE_MS;
    let [stopTimer, forget] = [(): void => {}, (): void => {}];
    return new Promise<T>((resolve, reject) => {
      const check = (waitedOn?: unknown): void => {
        if (waitedOn === undefined || waitedOn !== operation.storeCall) {
          const { storeCall } = operation;
          stopTimer = after(graceMs, () => check(storeCall));
          return;
        }
        operation.withdraw();
        if (operation.toolEnding) resolve(operation.toolEnding() as T);
        else reject(new ApprovalDeniedError("aborted"));
      };
      forget = onAbort(signal, () => check());
      work.then(resolve, reject);
    }).finally(() => {
      forget();
      stopTimer();
    });
  }
}
