// One conversation with an agent: the base that its work is judged against, and how often it has been sent back.

import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { missionResultFromGate } from "../../mission/from-gate.js";
import { sharedNote, takeReason } from "../../node/give-up.js";
import { Timeline } from "../../node/verify/git/timeline.js";
import { withCheckout } from "../../node/verify/host.js";
import { type Answer, decideOn, type Memory, type StopHost } from "../../verify/stop.js";
import { verifyThrough } from "../../verify/verify.js";
import { giveUpCommand } from "../give-up.js";
import { openLogToAppend } from "../log.js";
import { Saved } from "../saved.js";
import { Secrets } from "../secrets.js";
import { adoptObjects, basesFolder, tidyBases } from "./bases.js";

interface State extends Memory {
  /** Where it started. The agent may have moved since. */
  cwd: string;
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
    adoptObjects(this.#saved.objects);
    return Timeline.open(this.cwd, basesFolder(), this.#log ? [this.#log] : []);
  }

  /** The event fires again when a conversation is resumed or compacted, and the first base stays. */
  async start(): Promise<void> {
    if (this.#state !== undefined) return;
    takeReason(sharedNote(this.cwd));
    // File times may be a little behind the clock.
    const startedAtMs = Date.now() - 2000;
    this.#saved.write({ cwd: this.cwd, base: await (await this.#timeline()).now() });
    this.#saved.tidy();
    tidyBases(undefined, startedAtMs);
  }

  #host(timeline: Timeline, base: string, now: string, signal: AbortSignal): StopHost {
    const { cwd } = this;
    const log = openLogToAppend(this.#log);
    return {
      findLoopNote: () => existsSync(process.env.GATEWRIGHT_GIVE_UP ?? ""),
      takeNote() {
        const reason = takeReason(sharedNote(cwd));
        if (reason === undefined) return undefined;
        const message = Secrets.of(cwd).masked(reason);
        const atMs = Date.now();
        const context = { missionId: randomUUID(), startedAtMs: atMs, finishedAtMs: atMs };
        log(missionResultFromGate({ code: "gave_up", message }, context));
        return message;
      },
      listChanges: (since) => timeline.changes(since, now),
      async verify() {
        const checkout = { cwd, recorded: { tree: base, objects: timeline.objects }, leftOut: timeline.leftOut };
        const { result } = await withCheckout(checkout, (host) => verifyThrough(host, { signal }));
        log(result);
        return result.proof;
      },
    };
  }

  async stop(signal: AbortSignal): Promise<Answer> {
    const timeline = await this.#timeline();
    const recorded = [this.#state?.base, this.#state?.released].flatMap((tree) => (tree ? [timeline.holds(tree)] : []));
    const kept = (await Promise.all(recorded)).every(Boolean) ? this.#state : undefined;
    const state = kept ?? { cwd: this.cwd, base: await timeline.committed() };
    this.#saved.write(state);
    const { cwd, ...memory } = state;
    const now = await timeline.now();
    const host = this.#host(timeline, memory.base, now, signal);
    const done = await decideOn({ memory, now, giveUpCommand: giveUpCommand(cwd) }, host);
    this.#saved.write({ cwd, ...done.memory });
    if (kept === this.#state) return done;
    const lost = "gatewright: this conversation's base had been freed, so its work was judged against the last commit.";
    return { ...done, forPerson: [lost, done.forPerson].filter(Boolean).join("\n") };
  }
}
