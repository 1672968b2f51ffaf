// Drives one operation: performs each effect that the core asks for, and feeds back what came of it.

import type { Awaitable } from "../../arguments.js";
import { argumentError, type CodedError, codedError, messageOf } from "../../errors.js";
import { exactJson, parseExact } from "../../exact-json.js";
import { after, callbackFailure, callHost, isThenable, onAbort } from "../../waiting.js";
import { foldName } from "../names.js";
import { approvalWasm } from "../wasm.js";
import { readAnswer, readVerdict, unknownKeyInVerdict, words } from "./answers.js";
import { plainJson } from "./call.js";
import { ApprovalDeniedError } from "./explain.js";
import { type Cause, type Effect, type Ended, type Failure, INTERRUPTED, NEXT, type PolicyAnswer } from "./protocol.js";
import type { Rows } from "./rows.js";
import type { ApprovalCall, ApprovalGateOptions, PendingAsk } from "./types.js";

/** What the operations of one gate share. */
export interface Surroundings {
  options: ApprovalGateOptions;
  rows: Rows;
  now(): number;
  report(error: unknown): void;
  /** By a row's id, the waits here that should hear of its record at once. */
  watchers: Map<string, Set<(event: string) => void>>;
}

/** What the caller of one method brings. */
export interface Caller {
  signal?: AbortSignal | undefined;
  tool?: (args: never) => unknown;
  readEdit?: ((args: unknown) => unknown) | undefined;
}

/** The core keeps each operation under way at a place that the driver picks. */
const freePlaces: number[] = [];
let placeCount = 0;

export function errorOf({ host, denied, refused }: Failure, errors: unknown[] = []): unknown {
  if (denied) return new ApprovalDeniedError(denied.code, denied.record, denied.note);
  if (refused === undefined) return errors[host as number];
  const { code, message } = refused;
  return code === "invalid_argument" ? argumentError(message) : codedError(code, message);
}

function map<T>(value: Awaitable<T>, change: (value: T) => string): Awaitable<string> {
  return isThenable(value) ? value.then(change) : change(value);
}

function ruled(answer: PolicyAnswer): string {
  return JSON.stringify({ ruled: answer });
}

export class Operation {
  readonly errors: unknown[] = [];
  /** The store call that it is waiting on, if any. */
  storeCall: unknown;
  /** Gives the tool's result, or throws its error, once it has ended. */
  toolEnding: (() => unknown) | undefined;
  readonly #around: Surroundings;
  readonly #caller: Caller;
  /** Present while the approver is being asked. */
  #withdrawal: AbortController | undefined;
  #answer: Cause | undefined;
  #wake: (() => void) | undefined;

  constructor(around: Surroundings, caller: Caller) {
    this.#around = around;
    this.#caller = caller;
  }

  async drive(task: string, startedAt: number): Promise<Ended> {
    const [place, used] = [freePlaces.pop() ?? placeCount++, approvalWasm.instance()];
    const next = (advance: typeof used.exports.step, json: string, now: number): Effect => {
      try {
        const effect = advance(place, json, now, this.#caller.signal?.aborted === true);
        // A row holds its arguments inside a text.
        return effect.startsWith('{"write"') ? JSON.parse(effect) : parseExact(effect);
      } catch (thrown) {
        throw approvalWasm.failureOf(used, thrown);
      }
    };
    try {
      let effect = next(used.exports.start, task, startedAt);
      while (effect.done === undefined) {
        let event: Awaitable<string>;
        try {
          event = this.#perform(effect);
          if (typeof event !== "string") event = await event;
        } catch (error) {
          event = `{"failed":${this.errors.push(error) - 1}}`;
        }
        this.storeCall = undefined;
        effect = next(used.exports.step, event, this.#around.now());
      }
      return effect.done;
    } finally {
      freePlaces.push(place);
      approvalWasm.retireIfLarge(used);
      this.withdraw();
    }
  }

  /** Tells an approver who hasn't answered that the ask is no longer theirs. */
  withdraw(): void {
    this.#withdrawal?.abort();
  }

  #perform(effect: Effect): Awaitable<string> {
    const { rows, report } = this.#around;
    if (effect.read) return this.#store(rows.read(effect.read), "rows");
    if (effect.write) return this.#store(rows.write({ open: false, expiresAt: null, ...effect.write }), "written");
    if (effect.peek) return this.#store(rows.revision(effect.peek), "revision");
    if (effect.consult) return this.#consult(effect.consult);
    if (effect.announce) return this.#announce(effect.announce);
    if (effect.watch) return this.#watch(effect.watch);
    if (effect.redact) return this.#redact(effect.redact);
    if (effect.fold) return JSON.stringify({ folded: effect.fold.map(foldName) });
    if (effect.notify) return this.#notify(effect.notify);
    if ("readEdit" in effect) return this.#readEdit(effect.readEdit);
    if ("run" in effect) return this.#run(effect.run);
    if (effect.backOff)
      return new Promise((resume) => setTimeout(resume, Math.random() * Number(effect.backOff), NEXT));
    if (effect.ask) this.#ask(effect.ask);
    if (effect.report) report(errorOf(effect.report, this.errors));
    return NEXT;
  }

  #store(answer: Awaitable<unknown>, event: string): Awaitable<string> {
    this.storeCall = answer;
    return map(answer, (value) => `{"${event}":${JSON.stringify(value)}}`);
  }

  /** Waits for the event that `begin` gives, or for an abort. `begin` returns what undoes it. */
  #until(begin: (give: (event: string) => void) => () => void): Promise<string> {
    const undo: (() => void)[] = [];
    return new Promise<string>((give) => {
      undo.push(
        onAbort(this.#caller.signal, () => give(INTERRUPTED)),
        begin(give),
      );
    }).finally(() => {
      for (const each of undo) each();
    });
  }

  #consult({ stage, call }: NonNullable<Effect["consult"]>): Awaitable<string> {
    const { policy, timeoutMs = Infinity } = this.#around.options;
    const failed = (cause: unknown, failure: PolicyAnswer["failure"] = "threw"): string =>
      ruled({ failure, error: this.errors.push(callbackFailure("policy", cause)) - 1 });
    const heard = (answer: unknown): string => {
      const error = unknownKeyInVerdict(answer);
      return error ? failed(error, "invalid_answer") : ruled(readVerdict(answer));
    };
    try {
      const answer = policy === undefined ? "ask" : policy(call, { stage });
      if (!isThenable(answer)) return heard(answer);
      return this.#until((give) => {
        Promise.resolve(answer).then(heard).catch(failed).then(give);
        return after(timeoutMs, () => give(failed(new Error(`no answer in ${timeoutMs} ms`), "timed_out")));
      });
    } catch (cause) {
      return failed(cause);
    }
  }

  /** If the redaction fails, nothing is kept: the call's record matters more than its arguments. */
  async #redact(call: ApprovalCall): Promise<string> {
    const { keepArgs } = this.#around.options;
    try {
      const kept = typeof keepArgs === "function" ? await keepArgs(call.args, call) : undefined;
      const json = plainJson(() => kept);
      if (json !== undefined) return `{"redacted":${json}}`;
      if (kept !== undefined) throw new TypeError("its answer is not plain JSON");
    } catch (cause) {
      this.#around.report(callbackFailure("keepArgs", cause));
    }
    return NEXT;
  }

  async #announce({ record, row }: NonNullable<Effect["announce"]>): Promise<string> {
    const { options, watchers } = this.#around;
    const { onRecord } = options;
    try {
      if (onRecord) await callHost("onRecord", undefined, () => onRecord(record));
    } finally {
      for (const give of (row && watchers.get(row.id)) ?? []) give(JSON.stringify({ rows: [row] }));
    }
    return NEXT;
  }

  /** A live ask doesn't wait for `onAsk`, which might itself be waiting for the answer. */
  #notify({ ask, isLive }: NonNullable<Effect["notify"]>): Awaitable<string> {
    const { onAsk } = this.#around.options;
    if (onAsk === undefined) return NEXT;
    const told = callHost("onAsk", undefined, () => onAsk(ask)).catch(this.#around.report);
    return isLive ? NEXT : told.then(() => NEXT);
  }

  async #ask(ask: PendingAsk): Promise<void> {
    const { approver } = this.#around.options;
    const { runId, callId, tool, args, requester, context } = ask;
    const call: ApprovalCall = parseExact(exactJson({ runId, callId, tool, args, requester, context }));
    const withdrawal = new AbortController();
    this.#withdrawal = withdrawal;
    const report = (cause: unknown): void => {
      if (!withdrawal.signal.aborted) this.#around.report(callbackFailure("approver", cause));
    };
    try {
      this.#answer = readAnswer(await approver?.(call, { signal: withdrawal.signal, ask }), report);
    } catch (cause) {
      this.#answer = { ending: { threw: null } };
      report(cause);
    }
    this.#wake?.();
  }

  async #watch({ id, ms }: NonNullable<Effect["watch"]>): Promise<string> {
    const { watchers } = this.#around;
    const waits = watchers.get(id) ?? new Set();
    const wait = (give: (event: string) => void): (() => void) => {
      watchers.set(id, waits.add(give));
      this.#wake = () => give(INTERRUPTED);
      const cancel = after(ms, () => give(NEXT));
      return () => {
        cancel();
        if (waits.delete(give) && waits.size === 0) watchers.delete(id);
      };
    };
    const answered = this.#answer;
    if (answered === undefined) return this.#until(wait);
    [this.#answer, this.#withdrawal] = [undefined, undefined];
    return JSON.stringify({ answered });
  }

  async #readEdit(edit: unknown): Promise<string> {
    const { readEdit } = this.#caller;
    try {
      const read = await readEdit?.(edit);
      const json = plainJson(() => read);
      if (json === undefined) throw new TypeError("it doesn't give plain JSON");
      return `{"editRead":{"args":${json}}}`;
    } catch (error) {
      return JSON.stringify({ editRead: { error: words(`the tool can't take the edit: ${messageOf(error)}`) } });
    }
  }

  async #run(args: unknown): Promise<string> {
    const { tool } = this.#caller;
    try {
      const result = await tool?.(args as never);
      this.toolEnding = () => result;
      return '{"ran":{}}';
    } catch (error) {
      this.toolEnding = () => Promise.reject(error);
      const isUnconfirmed = error instanceof Error && (error as CodedError).code === "unconfirmed";
      return JSON.stringify({ ran: { error: words(messageOf(error)) ?? "", isUnconfirmed } });
    }
  }
}
