// Waiting out a live ask. Its row is watched too, since any process may decide it, or close its run.

import { after } from "../../waiting.js";
import { seeAnswer } from "../settle.js";
import { approvalWasm } from "../wasm.js";
import { showCall } from "./call.js";
import { type Cause, type Desk, readEdit } from "./desk.js";
import type { AbortState } from "./entrance.js";
import { ApprovalDeniedError } from "./explain.js";
import type { Entry, OpenAsk } from "./ledger.js";
import type { ApprovalRecord } from "./types.js";

const FIRST_POLL_MS = 20;
const LONGEST_POLL_MS = 1000;

export class LiveWait {
  readonly #desk: Desk;
  readonly #id: string;
  readonly #ask: OpenAsk;
  readonly #withdrawal = new AbortController();
  /** Whether this process has put the ask to its own approver. */
  #isHolder = false;
  #isAnswered = false;
  #cause: Cause | undefined;
  #record: ApprovalRecord | undefined;
  #wake = (): void => {};

  constructor(desk: Desk, id: string, ask: OpenAsk) {
    this.#desk = desk;
    this.#id = id;
    this.#ask = ask;
  }

  /** The record, however the ask ends. `isOpener` says that this process opened the ask. */
  async outcome(isOpener: boolean, { isAborted, aborted }: AbortState): Promise<ApprovalRecord> {
    const { expiresAt } = this.#ask;
    const left = expiresAt === undefined ? Infinity : expiresAt - this.#desk.now();
    const cancel = after(Math.max(left, 0), () => this.#end({ ending: { window: "approval_factory" } }));
    this.#desk.listeners.set(this.#id, (record) => {
      this.#record = record;
      this.#wake();
    });
    try {
      aborted.then(() => this.#end({ ending: "aborted" }));
      if (isOpener && !isAborted) this.#putToApprover();
      return await this.#watch(aborted);
    } finally {
      cancel();
      this.#desk.listeners.delete(this.#id);
      if (!this.#isAnswered) this.#withdrawal.abort();
    }
  }

  #end(cause: Cause): void {
    this.#cause ??= cause;
    this.#wake();
  }

  async #putToApprover(): Promise<void> {
    this.#isHolder = true;
    try {
      const { approver } = this.#desk.options;
      const answer = await approver?.(showCall(this.#ask, this.#ask.argsJson), { signal: this.#withdrawal.signal });
      this.#isAnswered = this.#cause === undefined;
      this.#end({ ending: { answered: seeAnswer(() => answer) }, edit: readEdit(answer) });
    } catch {
      this.#end({ ending: "threw" });
    }
  }

  async #watch(aborted: Promise<void>): Promise<ApprovalRecord> {
    for (let delay = FIRST_POLL_MS; !this.#record && !this.#cause; delay = Math.min(delay * 2, LONGEST_POLL_MS)) {
      if (await this.#pause(delay)) {
        // The holder's answer is worth more than a failed look at the store. Its own write must still succeed.
        await this.#poll().catch((error: unknown) => (this.#isHolder ? undefined : Promise.reject(error)));
      }
    }
    if (this.#record) return this.#record;
    const cause = this.#cause as Cause;
    const ended = this.#desk.end(this.#id, cause);
    // An edit waits for the policy again, and an abort must not.
    const overtaken = cause.edit ? [aborted.then(() => this.#desk.end(this.#id, { ending: "aborted" }))] : [];
    const record = (await Promise.race([ended, ...overtaken]))?.record ?? this.#record;
    if (record) return record;
    throw new ApprovalDeniedError("aborted");
  }

  /** True if the time passed with nothing happening. */
  #pause(delay: number): Promise<boolean> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, delay, true);
      this.#wake = () => {
        clearTimeout(timer);
        resolve(false);
      };
    });
  }

  async #poll(): Promise<void> {
    const { ledger, options } = this.#desk;
    const entry: Entry | undefined = await ledger.read(this.#id);
    if (entry === undefined) return this.#end({ ending: "aborted" });
    if (entry.record) {
      this.#record = entry.record;
      return;
    }
    const leaseUntil = approvalWasm.call("nextLease", entry.ask.leaseUntil ?? 0, this.#isHolder, this.#desk.now());
    if (leaseUntil === undefined) return;
    if (options.approver === undefined) return this.#end({ ending: "nobody" });
    const isLeased = await ledger.write(entry, { ask: { ...entry.ask, leaseUntil } });
    if (isLeased && !this.#isHolder && this.#cause === undefined) this.#putToApprover();
  }
}
