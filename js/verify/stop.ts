// Drives the core's decision on whether an agent that says it is done may stop. The types mirror src/verify/stop.rs.

import type { Proof } from "../generated/types.js";
import { ask } from "./wasm.js";

/** What a conversation keeps from one stop to the next. Only the core looks at more than its base. */
export interface Memory {
  base: string;
  released?: string | undefined;
}

export type Pause = "planning" | "delegating" | "waiting" | "interrupted";

export interface Stop {
  memory: Memory;
  now: string;
  giveUpCommand: string;
  pause: Pause | undefined;
}

export interface StopHost {
  findLoopNote(): boolean;
  takeNote(): string | undefined;
  listChanges(since: string): Promise<string[]>;
  verify(): Promise<Proof>;
}

export interface Answer {
  /** Why the agent must go on. */
  forAgent?: string | undefined;
  forPerson?: string | undefined;
  /** Whether that is bad news. */
  warns?: boolean | undefined;
}

type Effect = { type: "findLoopNote" | "takeNote" | "verify" } | { type: "listChanges"; since: string };
type Done = Answer & { type: "done"; memory: Memory };
type Event =
  | "stopping"
  | { foundLoopNote: boolean }
  | { tookNote: string | null }
  | { listed: { since: string; paths: string[] } }
  | { verified: Proof };

async function perform(host: StopHost, effect: Effect): Promise<Event> {
  switch (effect.type) {
    case "findLoopNote":
      return { foundLoopNote: host.findLoopNote() };
    case "takeNote":
      return { tookNote: host.takeNote() ?? null };
    case "listChanges":
      return { listed: { since: effect.since, paths: await host.listChanges(effect.since) } };
    case "verify":
      return { verified: await host.verify() };
  }
}

export async function decideOn(stop: Stop, host: StopHost): Promise<Done> {
  const step = (event: Event): Promise<Effect | Done> => ask("stepStop", [stop, event]);
  let effect = await step("stopping");
  while (effect.type !== "done") effect = await step(await perform(host, effect));
  return effect;
}
