// What outlives a process: a conversation's base, an interrupted run, or a sign-in.

import { createHash, randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { codedError } from "../errors.js";
import { stateHome } from "../node/state.js";
import { parseFile } from "../node/text-file.js";

const VERSION = 1;
const KEPT_MS = 90 * 24 * 3_600_000;

/** Removes each folder in `parent` that nobody has touched for long, but for the one in use. */
export function removeUnused(parent: string, inUse: string): void {
  for (const folder of existsSync(parent) ? readdirSync(parent).map((name) => join(parent, name)) : []) {
    const isOld = Date.now() - (statSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? Infinity) > KEPT_MS;
    if (isOld && folder !== inUse) rmSync(folder, { recursive: true, force: true });
  }
}

export class Saved<State extends object> {
  readonly #folder: string;
  /** For the git objects of its recorded trees. */
  readonly objects: string;

  constructor(kind: "conversations" | "inboxes" | "runs" | "sign-ins", identity: unknown) {
    const name = createHash("sha256").update(JSON.stringify(identity)).digest("hex").slice(0, 32);
    this.#folder = join(stateHome(), kind, name);
    this.objects = join(this.#folder, "objects");
  }

  read(): State | undefined {
    const file = join(this.#folder, "state.json");
    if (!existsSync(file)) return undefined;
    const { v, ...state } = parseFile(file, JSON.parse);
    if (v === VERSION) return state;
    throw codedError("invalid_checkpoint", `${file} has format version ${v}, which this release can't read`);
  }

  write(state: State): void {
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    const draft = join(this.#folder, randomUUID());
    writeFileSync(draft, JSON.stringify({ v: VERSION, ...state }), { mode: 0o600 });
    renameSync(draft, join(this.#folder, "state.json"));
  }

  remove(): void {
    rmSync(this.#folder, { recursive: true, force: true });
  }

  /** Removes others of its kind that nobody has come back to. */
  tidy(): void {
    removeUnused(dirname(this.#folder), this.#folder);
  }
}
