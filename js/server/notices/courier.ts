// Takes an outbox's letters to their receiver, until each is accepted. Any copy may, and one does at a time.

import type { ApprovalGate } from "../../approval/gate/types.js";
import { type ApprovalStore, offers } from "../../approval/store/store.js";
import { codedError, messageOf } from "../../errors.js";
import { type Notice, noticeOf, type Receiver } from "./notice.js";
import { type Letter, Outbox } from "./outbox.js";

const SEND_MS = 10_000;
/** If its sender dies, another copy sends a letter after this. */
const HOLD_MS = SEND_MS + 5000;
const LONGEST_PAUSE_MS = 300_000;
/** An ask that isn't stored by now never will be. */
const STORING_MS = 3_600_000;

export type Send = (url: string, init: RequestInit) => Promise<Response>;

export interface Round {
  gate: ApprovalGate;
  /** The server's address. */
  page: URL;
  send: Send;
  report(error: unknown): void;
  isStopping(): boolean;
}

const pauseAfter = (failures: number): number => Math.min(500 * 2 ** failures, LONGEST_PAUSE_MS);

export class Courier {
  readonly #store: ApprovalStore;
  readonly #receiver: Receiver;
  readonly #outbox: Outbox;
  /** While the receiver seems to be down, one letter at a time tries it. */
  #outage = { failures: 0, until: 0 };

  constructor(store: ApprovalStore, receiver: Receiver) {
    [this.#store, this.#receiver, this.#outbox] = [store, receiver, new Outbox(store, receiver.name)];
  }

  /** Before an ask is stored. */
  async expect(id: string): Promise<void> {
    await this.#outbox.change(id, (letter) => letter ?? { id, at: Date.now() });
  }

  /** Sends all that is due. */
  async deliver(round: Round): Promise<void> {
    if (Date.now() < this.#outage.until) return;
    const due = (await this.#outbox.letters()).filter(({ notBefore = 0 }) => notBefore <= Date.now());
    const [store, told] = [this.#store, due.filter((it) => it.isTold).map((it) => it.id)];
    const open = new Set(offers(store, "stillOpen") ? await store.stillOpen(told) : []);
    for (const letter of due.filter(({ id }) => !open.has(id))) {
      if (round.isStopping() || Date.now() < this.#outage.until) return;
      // One damaged row must not hold up the rest.
      await this.#deliverOne(letter, round).catch((error: unknown) => {
        round.report(error);
        return this.#postpone(letter.id);
      });
    }
  }

  async #deliverOne({ id, at, isTold }: Letter, round: Round): Promise<void> {
    const story = await round.gate.get(id);
    if (story === undefined && Date.now() - at < STORING_MS) return;
    if ((story?.ask ?? story?.record)?.askedAt === undefined || story === undefined) {
      return void (await this.#outbox.change(id, () => undefined));
    }
    if (isTold && story.ask) return;
    const isFree = (it: Letter | undefined): it is Letter =>
      it !== undefined && it.isTold === isTold && (it.notBefore ?? 0) <= Date.now();
    if (!(await this.#outbox.change(id, (it) => (isFree(it) ? { ...it, notBefore: Date.now() + HOLD_MS } : it))))
      return;
    await this.#post(noticeOf(isTold ? "ask.settled" : "ask.opened", story, round.page), round.send);
    await this.#outbox.change(id, (it) => (isTold || !it ? undefined : { id, at, isTold: true }));
    if (!isTold && story.record) await this.#deliverOne({ id, at, isTold: true }, round);
  }

  #postpone(id: string): Promise<boolean> {
    return this.#outbox.change(id, (letter) => {
      const failures = (letter?.failures ?? 0) + 1;
      return letter && { ...letter, failures, notBefore: Date.now() + pauseAfter(failures) };
    });
  }

  async #post(notice: Notice, send: Send): Promise<void> {
    const { name, url } = this.#receiver;
    const { headers, body } = await this.#receiver.requestFor(notice);
    const init = { method: "POST", headers: { "content-type": "application/json", ...headers }, body };
    const answer = await send(url.href, { ...init, redirect: "manual", signal: AbortSignal.timeout(SEND_MS) }).catch(
      // The address is a secret, and a message may quote it.
      (error: Error) => String(Object(error.cause).code ?? error.name),
    );
    const response = typeof answer === "string" ? undefined : answer;
    await response?.body?.cancel().catch(() => {});
    if (response?.ok) {
      this.#outage.failures = 0;
      return;
    }
    // These say nothing of the next letter.
    if (![400, 413, 422].includes(response?.status ?? 0)) {
      const askedMs = Math.min(Number(response?.headers.get("retry-after")) * 1000 || 0, LONGEST_PAUSE_MS);
      const failures = this.#outage.failures + 1;
      this.#outage = { failures, until: Date.now() + Math.max(askedMs, Math.min(pauseAfter(failures), 30_000)) };
    }
    const why = response ? `it answered ${response.status}` : messageOf(answer);
    throw codedError("notice_failed", `${name} at ${url.host} wasn't told of an ask, and will be tried again: ${why}`);
  }
}
