// One conversation with an agent: the base that its work is judged against, and how often it has been sent back.

import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { Timeline } from "../../node/verify/git/timeline.js";
import { withCheckout } from "../../node/verify/host.js";
import { feedbackOn } from "../../verify/check.js";
import { needNoProof, type Returns, returnsAfter } from "../../verify/stop.js";
import type { VerifyResult } from "../../verify/types.js";
import { verifyThrough } from "../../verify/verify.js";
import { givenUp, offerToGiveUp, sharedNote, takeReason } from "../give-up.js";
import { openLogToAppend } from "../log.js";
import { Saved } from "../saved.js";

const MAX_NAMED_TESTS = 10;

interface State {
  /** Where it started. The agent may have moved since. */
  cwd: string;
  base: string;
  /** The files when the agent was last let go. */
  released?: string;
  returns?: Returns | undefined;
}

export interface Answer {
  /** Why the agent must go on. */
  forAgent?: string;
  forPerson?: string;
}

function notVerified({ state, proof }: VerifyResult): string {
  const lines = proof.reasons.flatMap(({ code, message, tests }) => {
    const named = code === "unproven" ? [] : tests.slice(0, MAX_NAMED_TESTS);
    return [
      `- ${message}`,
      ...named.map((id) => `    ${id}`),
      ...(tests.length > MAX_NAMED_TESTS && named.length > 0 ? ["    and more"] : []),
    ];
  });
  return [`gatewright: the agent has stopped, but its work is NOT verified (${state}).`, ...lines].join("\n");
}

export class Conversation {
  readonly cwd: string;
  readonly #saved: Saved<State>;
  readonly #state: State | undefined;
  readonly #log: string | undefined;

  constructor(identity: unknown, cwd: string, log: string | undefined) {
    this.#saved = new Saved("conversations", identity);
    this.#state = this.#saved.read();
    this.cwd = this.#state?.cwd ?? cwd;
    this.#log = log && resolve(this.cwd, log);
  }

  #timeline(): Promise<Timeline> {
    return Timeline.open(this.cwd, this.#saved.objects, this.#log ? [this.#log] : []);
  }

  /** The event fires again when a conversation is resumed or compacted, and the first base stays. */
  async start(): Promise<void> {
    if (this.#state !== undefined) return;
    takeReason(sharedNote(this.cwd));
    this.#saved.write({ cwd: this.cwd, base: await (await this.#timeline()).now() });
    this.#saved.tidy();
  }

  async stop(signal: AbortSignal): Promise<Answer> {
    const [timeline, startedAtMs] = [await this.#timeline(), Date.now()];
    const state = this.#state ?? { cwd: this.cwd, base: await timeline.committed() };
    this.#saved.write(state);
    const now = await timeline.now();
    const letGo = (answer: Answer): Answer => {
      this.#saved.write({ ...state, released: now, returns: undefined });
      return answer;
    };
    const log = openLogToAppend(this.#log);

    // Inside `gatewright run`, the note is that loop's to take.
    if (existsSync(process.env.GATEWRIGHT_GIVE_UP ?? "")) return letGo({});
    const reason = takeReason(sharedNote(this.cwd));
    if (reason !== undefined) {
      log(givenUp(reason, { missionId: randomUUID(), startedAtMs, finishedAtMs: startedAtMs }));
      return letGo({
        forPerson: `gatewright: FAILED (BLOCKED). The agent gave up, and its work is NOT verified: ${reason}`,
      });
    }
    for (const since of [state.base, state.released ?? state.base]) {
      if (await needNoProof(await timeline.changes(since, now))) return letGo({});
    }

    const checkout = {
      cwd: this.cwd,
      recorded: { tree: state.base, objects: timeline.objects },
      leftOut: timeline.leftOut,
    };
    const { result } = await withCheckout(checkout, (host) => verifyThrough(host, { signal }));
    log(result);
    const returns = await returnsAfter(state.returns, result.proof.state);
    if (returns === undefined) {
      return letGo({
        forPerson: result.success ? `gatewright: SUCCEEDED: ${result.verification.summary}` : notVerified(result),
      });
    }
    this.#saved.write({ ...state, returns });
    const ifMeant =
      "If the task is a refactoring or a deliberate change of behaviour, leave the work as it is, tell the person so, and stop.";
    const parts = [feedbackOn(result), ...(result.state === "PARTIAL" ? [ifMeant] : []), offerToGiveUp(this.cwd)];
    return { forAgent: parts.join("\n\n") };
  }
}
