// An agent's honest way out. It leaves a note in the checkout, the one place that every agent's sandbox lets it write.

import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { argumentError } from "../errors.js";
import type { MissionResult } from "../generated/types.js";
import { type MissionContext, missionResultFromGate } from "../mission/from-gate.js";
import { launcherFrom } from "./launcher.js";

const NOTE = ".gatewright-give-up";
const MAX_REASON_CHARS = 4000;

export const GIVE_UP_HELP = `gatewright give-up "WHY"
  For an agent that can't do its task honestly: ends the work as FAILED, with this reason.`;

/** Where the note goes, from any folder of a checkout. */
export function sharedNote(cwd: string): string {
  for (let at = cwd; at !== dirname(at); at = dirname(at)) if (existsSync(join(at, ".git"))) return join(at, NOTE);
  return join(cwd, NOTE);
}

/** The reason in the first of these notes that is there. All are removed. */
export function takeReason(...notes: string[]): string | undefined {
  const [reason] = notes
    .filter((it) => existsSync(it))
    .map((it) => readFileSync(it, "utf8").slice(0, MAX_REASON_CHARS));
  for (const note of notes) rmSync(note, { force: true });
  return reason;
}

export function offerToGiveUp(cwd: string): string {
  return (
    "If the task can't be done honestly, don't weaken a test or special-case its input. " +
    `Run this with your reason, and stop; that is an acceptable ending: ${launcherFrom(cwd)} give-up "why"`
  );
}

export function givenUp(reason: string, context: MissionContext): MissionResult {
  return missionResultFromGate({ code: "gave_up", message: reason }, context);
}

export async function giveUp(args: string[]): Promise<number> {
  const reason = args.join(" ").trim();
  if (reason === "") throw argumentError('give-up needs a reason, as in: gatewright give-up "the API key is missing"');
  // A loop names a note of its own, since another may be at work in the same checkout.
  writeFileSync(process.env.GATEWRIGHT_GIVE_UP ?? sharedNote(process.cwd()), reason);
  console.log("Noted. Stop now, and tell the person why.");
  return 0;
}
