// A proxy's run. It closes when the proxy ends, or else once the last of its asks can no longer be used.

import { ApprovalDeniedError } from "../../approval/gate/explain.js";
import type { ApprovalGate } from "../../approval/gate/types.js";
import { messageOf } from "../../errors.js";
import { complain } from "../terminal.js";

const HOUR_MS = 3_600_000;
/** While it has an open ask, a proxy says this often that it is alive. One that misses three has been killed. */
const PULSE_MS = 5000;

const newId = (): string => `mcp-${crypto.randomUUID()}`;

export class Run {
  readonly #gate: ApprovalGate;
  /** How long an ask, and then its approval, can last. */
  readonly #askLifeMs: number;
  /** The calls that were asked, and whose end the model hasn't heard from this proxy. */
  readonly #unheard = new Set<string>();
  #id = newId();
  #renewal: { at: number; done: Promise<void> } | undefined;
  #closesAt = Infinity;
  #pulse: ReturnType<typeof setInterval> | undefined;
  #lastAskAt = 0;
  #hasEnded = false;

  constructor(gate: ApprovalGate, askLifeMs: number) {
    [this.#gate, this.#askLifeMs] = [gate, askLifeMs];
  }

  /** How long it may go without a renewal, while it makes calls. */
  get #slackMs(): number {
    return Math.min(HOUR_MS, this.#askLifeMs);
  }

  async #write(): Promise<void> {
    const now = Date.now();
    // After so long asleep or idle, a sweep may have closed it. One that a person has closed stays closed.
    if (now > this.#closesAt) {
      this.#id = newId();
      this.#unheard.clear();
    }
    this.#closesAt = now + this.#askLifeMs + this.#slackMs;
    await this.#gate.renewRun(this.#id, { livesUntil: now + 3 * PULSE_MS, closesAt: this.#closesAt });
  }

  #renew(unlessWithinMs: number): Promise<void> {
    if (this.#hasEnded) return Promise.reject(new ApprovalDeniedError("aborted"));
    if (this.#renewal === undefined || Date.now() - this.#renewal.at >= unlessWithinMs) {
      const renewal = { at: Date.now(), done: this.#write() };
      this.#renewal = renewal;
      renewal.done.catch(() => {
        renewal.at = 0;
      });
    }
    return this.#renewal.done;
  }

  /** The run of a call that is made now. */
  async id(): Promise<string> {
    await this.#renew(this.#slackMs);
    return this.#id;
  }

  async #beat(): Promise<void> {
    const asks = await this.#gate.pending({ runId: this.#id, limit: 1 });
    if (asks.length > 0) return this.#renew(0);
    // An ask may be on its way to the store.
    if (Date.now() - this.#lastAskAt < PULSE_MS) return;
    clearInterval(this.#pulse);
    this.#pulse = undefined;
  }

  /** Before a call may be asked. Whoever answers it must be able to tell that this proxy is alive. */
  async expectAsk(callId: string): Promise<void> {
    this.#unheard.add(callId);
    this.#lastAskAt = Date.now();
    await this.#renew(Math.min(PULSE_MS, this.#slackMs));
    const report = (error: unknown): unknown => this.#hasEnded || complain(messageOf(error));
    this.#pulse ??= setInterval(() => this.#beat().catch(report), PULSE_MS).unref();
  }

  noteHeard(callId: string): void {
    this.#unheard.delete(callId);
  }

  async end(): Promise<void> {
    this.#hasEnded = true;
    clearInterval(this.#pulse);
    if (this.#renewal === undefined) return;
    await this.#renewal.done.catch(() => {});
    if (this.#unheard.size === 0) return this.#gate.closeRun(this.#id);
    const livesUntil = Date.now();
    await this.#gate
      .renewRun(this.#id, { livesUntil, closesAt: livesUntil + this.#askLifeMs })
      .catch((error: unknown) => {
        if (!(error instanceof ApprovalDeniedError)) throw error;
      });
  }
}
