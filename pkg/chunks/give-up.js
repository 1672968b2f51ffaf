import { existsSync, lstatSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { GIVE_UP_NOTE } from "./core.js";
// js/node/give-up.ts
const MAX_REASON_CHARS = 4e3;
function sharedNote(cwd) {
	for (let at = cwd; at !== dirname(at); at = dirname(at)) if (existsSync(join(at, ".git"))) return join(at, GIVE_UP_NOTE);
	return join(cwd, GIVE_UP_NOTE);
}
function takeReason(...notes) {
	const [reason] = notes.filter((it) => lstatSync(it, { throwIfNoEntry: false })?.isFile()).map((it) => readFileSync(it, "utf8").slice(0, MAX_REASON_CHARS));
	for (const note of notes) rmSync(note, { force: true });
	return reason;
}
export { sharedNote, takeReason };
