// The note that an agent leaves when it gives up. It goes in the checkout, where every agent's sandbox lets it write.

import { lstatSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { GIVE_UP_NOTE } from "../mission/prompt.js";
import { checkoutAround } from "./paths.js";

const MAX_REASON_CHARS = 4000;

/** Where the note goes, from any folder of a checkout. */
export const sharedNote = (cwd: string): string => join(checkoutAround(cwd), GIVE_UP_NOTE);

/** The reason in the first of these notes that is there. All are removed. */
export function takeReason(...notes: string[]): string | undefined {
  const [reason] = notes
    // A link could lead to a file that the agent may not read.
    .filter((it) => lstatSync(it, { throwIfNoEntry: false })?.isFile())
    .map((it) => readFileSync(it, "utf8").slice(0, MAX_REASON_CHARS));
  for (const note of notes) rmSync(note, { force: true });
  return reason;
}
