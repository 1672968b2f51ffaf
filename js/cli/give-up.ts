// An agent's honest way out.

import { writeFileSync } from "node:fs";
import { argumentError } from "../errors.js";
import { sharedNote } from "../node/give-up.js";
import { launcherFrom } from "./launcher.js";

export const GIVE_UP_HELP = `gatewright give-up "WHY"
  For an agent that can't do its task honestly: ends the work as FAILED, with this reason.`;

/** The shell line that an agent in this folder is offered. */
export function giveUpCommand(cwd: string): string {
  return `${launcherFrom(cwd)} give-up "why"`;
}

export async function giveUp(args: string[]): Promise<number> {
  const reason = args.join(" ").trim();
  if (reason === "") throw argumentError('give-up needs a reason, as in: gatewright give-up "the API key is missing"');
  // A loop names a note of its own, since another may be at work in the same checkout.
  writeFileSync(process.env.GATEWRIGHT_GIVE_UP ?? sharedNote(process.cwd()), reason);
  console.log("Noted. Stop now, and tell the person why.");
  return 0;
}
