import { lstatSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { GIVE_UP_NOTE } from "./core.js";
import { checkoutAround } from "./host.js";
// js/node/give-up.ts
const MAX_REASON_CHARS = 4e3;
const sharedNote = (cwd) => join(checkoutAround(cwd), GIVE_UP_NOTE);
function takeReason(...notes) {
	const [reason] = notes.filter((it) => lstatSync(it, { throwIfNoEntry: false })?.isFile()).map((it) => readFileSync(it, "utf8").slice(0, MAX_REASON_CHARS));
	for (const note of notes) rmSync(note, { force: true });
	return reason;
}
export { sharedNote, takeReason };
