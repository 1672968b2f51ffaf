// One conversation with an agent: the base that its work is judged against, and how often it has been sent back.

import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { missionResultFromGate } from "../../mission/from-gate.js";
import { sharedNote, takeReason } from "../../node/give-up.js";
import { findRepository, Git, type Repository } from "../../node/verify/git/git.js";
import { Timeline } from "../../node/verify/git/timeline.js";
import { type Start, startOf } from "../../node/verify/git/upstream.js";
import { refuseStrangeFilters } from "../../node/verify/git/worktrees.js";
import { type Checkout, withCheckout } from "../../node/verify/host.js";
import { type Answer, decideOn, type Memory, type Pause, type StopHost } from "../../verify/stop.js";
import { verifyThrough } from "../../verify/verify.js";
import { giveUpCommand } from "../give-up.js";
import { openLogToAppend } from "../log.js";
import { type Confinement, sandboxOf } from "../sandbox.js";
import { Saved } from "../saved.js";
import { Secrets } from "../secrets.js";
import type { Agent } from "./agents.js";
import { adoptObjects, basesFolder, tidyBases } from "./bases.js";
import { confinementOf } from "./confinement.js";
import { followUpgrade, keepProgram } from "./kept.js";
import type { HookEvent } from "./protocol.js";
import { projectOf } from "./settings.js";
import { readTranscript } from "./transcript.js";
import { headingOf, type Workplace, workplacesOf, worktreesWorkedIn } from "./workplaces.js";

interface State extends Memory {
  /** Where it started. The agent may have moved since. */
  cwd: string;
  /** Where history stood when the base was taken. */
  start?: Start;
  /** The other places that it has worked in, by their names. */
  elsewhere?: Record<string, Memory>;
  /** Its sandbox, by its settings at the start. */
  confinement?: Confinement | undefined;
}

/** What is the same for each place at one stop. */
interface Occasion extends Pick<Checkout, "env" | "sandbox"> {
  pause: Pause | undefined;
  gaveUp: string | undefined;
  signal: AbortSignal;
}

const BASE_WAS_FREED =
  "gatewright: this conversation's base had been freed, so its work was judged against the last commit.";

function headed({ forAgent, forPerson, warns }: Answer, heading: string): Answer {
  return { forAgent: forAgent && `${heading}\n${forAgent}`, forPerson: forPerson && `${heading}\n${forPerson}`, warns };
}

function together(answers: Answer[]): Answer {
  const joined = (texts: (string | undefined)[]): string => [...new Set(texts.filter(Boolean))].join("\n\n");
  const [forAgent, forPerson] = [joined(answers.map((it) => it.forAgent)), joined(answers.map((it) => it.forPerson))];
  return { forAgent, forPerson, warns: answers.some((it) => it.warns) };
}

export class Conversation {
  readonly cwd: string;
  readonly #agent: Agent;
  readonly #event: HookEvent;
  readonly #saved: Saved<State>;
  readonly #state: State | undefined;
  readonly #log: string | undefined;

  constructor(agent: Agent, event: HookEvent, log: string | undefined) {
    [this.#agent, this.#event] = [agent, event];
    this.#saved = new Saved("conversations", [agent.name, event.session]);
    this.#state = this.#saved.read();
    this.cwd = this.#state?.cwd ?? event.cwd;
    this.#log = log && resolve(this.cwd, log);
  }

  async #timeline(folder: string): Promise<Timeline> {
    adoptObjects(this.#saved.objects);
    const timeline = await Timeline.open(folder, basesFolder(), this.#log ? [this.#log] : []);
    await refuseStrangeFilters(timeline.store.repository);
    return timeline;
  }

  /** The event fires again when a conversation is resumed or compacted, and the first base stays. */
  async start(): Promise<void> {
    if (this.#state !== undefined && this.#event.continues) return;
    const repository = await findRepository(this.cwd);
    if (this.#agent.name !== "copilot") keepProgram(repository);
    const confinement = await confinementOf(this.#agent, { project: this.cwd, root: repository.root });
    if (this.#state !== undefined) return this.#saved.write({ ...this.#state, confinement });
    takeReason(sharedNote(this.cwd));
    // File times may be a little behind the clock.
    const startedAtMs = Date.now() - 2000;
    const [base, start] = await Promise.all([(await this.#timeline(this.cwd)).now(), startOf(new Git(this.cwd))]);
    this.#saved.write({ cwd: this.cwd, base, start, confinement });
    this.#saved.tidy();
    tidyBases(undefined, startedAtMs);
  }

  #takeNote(roots: readonly string[]): string | undefined {
    const reason = takeReason(...roots.map(sharedNote));
    if (reason === undefined) return undefined;
    const message = Secrets.of(this.cwd).masked(reason);
    const atMs = Date.now();
    const context = { missionId: randomUUID(), startedAtMs: atMs, finishedAtMs: atMs };
    openLogToAppend(this.#log)(missionResultFromGate({ code: "gave_up", message }, context));
    return message;
  }

  async #judge(
    { host, isCheckedOut, base, now }: Workplace,
    memory: Memory,
    occasion: Occasion,
  ): Promise<Answer & { memory: Memory }> {
    const { pause, gaveUp, signal, ...surroundings } = occasion;
    const cwd = join(host.store.repository.root, host.store.repository.folder);
    const effects: StopHost = {
      findLoopNote: () => existsSync(process.env.GATEWRIGHT_GIVE_UP ?? ""),
      takeNote: () => gaveUp,
      listChanges: (since) => host.changes(since, now),
      verify: async () => {
        const log = openLogToAppend(this.#log);
        const recorded = { tree: base, objects: host.objects, head: isCheckedOut ? undefined : now };
        const checkout = { cwd, recorded, leftOut: host.leftOut, ...surroundings };
        const { result } = await withCheckout(checkout, (it) => verifyThrough(it, { signal }));
        log(result);
        return result.proof;
      },
    };
    const released = memory.released && (await host.holds(memory.released)) ? memory.released : undefined;
    return decideOn({ memory: { ...memory, base, released }, now, pause, giveUpCommand: giveUpCommand(cwd) }, effects);
  }

  /** What was saved, or a base at the last commit if that is missing or has been freed. */
  async #stateNow(timeline: Timeline): Promise<State & { start: Start }> {
    const saved = this.#state;
    const kept = saved && (await timeline.holds(saved.base)) ? saved : undefined;
    const start = kept?.start ?? (await startOf(new Git(this.cwd)));
    return { ...(kept ?? { cwd: this.cwd, base: await timeline.committed(), confinement: saved?.confinement }), start };
  }

  #confinement({ root }: Repository, record: unknown): Promise<Confinement | undefined> {
    const more = { record, isReal: this.#event.transcript !== undefined, earlier: this.#state?.confinement };
    return confinementOf(this.#agent, { project: this.cwd, root }, more);
  }

  /** `env` is for the tests. */
  async stop(env: Checkout["env"], signal: AbortSignal): Promise<Answer> {
    const timeline = await this.#timeline(projectOf(this.#agent, this.cwd));
    const home = timeline.store.repository;
    const state = await this.#stateNow(timeline);
    this.#saved.write(state);
    const { cwd, start, elsewhere = {}, confinement: atFirst, ...memory } = state;
    const transcript = await readTranscript(this.#event.transcript);
    const worktrees = await worktreesWorkedIn(home, start, transcript, [this.#event.cwd, ...Object.keys(elsewhere)]);
    const confinement = await this.#confinement(home, transcript.sandbox);
    const pause = transcript.isPlanning ? "planning" : this.#event.pause;
    const gaveUp = this.#takeNote([home.root, ...worktrees]);
    const occasion = { pause, gaveUp, env, signal, sandbox: confinement && sandboxOf(confinement) };

    const answers: Answer[] = [];
    let own = memory;
    for (const place of await workplacesOf(timeline, { base: memory.base, start, worktrees }, (it) =>
      this.#timeline(it),
    )) {
      const { name } = place;
      // A branch may have been judged while it was checked out.
      const known = name === undefined ? memory : (elsewhere[name] ?? { base: place.base, released: memory.released });
      const done = await this.#judge(place, known, occasion);
      // What has arrived is worked out anew at each stop, from the first base.
      if (name === undefined) own = { ...done.memory, base: memory.base };
      else elsewhere[name] = done.memory;
      answers.push(name === undefined || gaveUp ? done : headed(done, headingOf(name)));
    }
    this.#saved.write({ cwd, ...own, start, elsewhere, confinement: atFirst });
    const wasFreed = this.#state !== undefined && this.#state.base !== state.base;
    const notes = [wasFreed ? BASE_WAS_FREED : undefined, followUpgrade(home, confinement !== undefined)];
    return together([...notes.map((forPerson) => ({ forPerson })), ...answers]);
  }
}
