// The calls that a conversation has been allowed, and whose end isn't stored yet. The hook before a tool leaves a note
// for the hook after it, which may get no id from the agent.

import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, unlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { digestArgs } from "../../../approval/gate/call.js";
import { stateHome } from "../../../node/state.js";
import type { ToolUse } from "./events.js";

export interface Note {
  /** The call's id at the desk. */
  id: string;
  useId?: string | undefined;
  isEdited: boolean;
}

const VERSION = 1;

export const notesFolder = (): string => join(stateHome(), "calls");

function keyOf({ useId, tool, args }: ToolUse): string {
  const isPlain = useId !== undefined && /^[\w-]{1,100}$/.test(useId);
  return isPlain ? useId : String(digestArgs(useId ?? [tool, args]));
}

export class Notes {
  readonly #folder: string;

  /** `conversation` is whatever tells it, and its store, from all others. */
  constructor(conversation: unknown) {
    this.#folder = join(notesFolder(), String(digestArgs(conversation)).slice(0, 32));
  }

  /** `use` has the arguments that will run. */
  add(use: ToolUse, id: string, isEdited: boolean): void {
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    const note = JSON.stringify({ v: VERSION, id, useId: use.useId, isEdited });
    writeFileSync(join(this.#folder, `${keyOf(use)}.${Date.now()}.${process.pid}`), note);
  }

  #names(): string[] {
    return existsSync(this.#folder) ? readdirSync(this.#folder).sort() : [];
  }

  /** Only one process gets each note. One that can't be read is dropped, and the desk ends its call a day later. */
  #take(name: string): Note | undefined {
    try {
      const file = join(this.#folder, name);
      const text = readFileSync(file, "utf8");
      unlinkSync(file);
      const { v, ...note } = JSON.parse(text);
      return v === VERSION ? note : undefined;
    } catch {
      return undefined;
    }
  }

  /** Of identical calls it takes the newest, since the agent may have refused an earlier one by itself. */
  take(use: ToolUse): Note | undefined {
    const start = `${keyOf(use)}.`;
    for (const name of this.#names().reverse()) {
      const note = name.startsWith(start) ? this.#take(name) : undefined;
      if (note) return note;
    }
    return undefined;
  }

  takeAll(): Note[] {
    const notes = this.#names().flatMap((name) => this.#take(name) ?? []);
    try {
      rmdirSync(this.#folder);
    } catch {
      // There was none, or another call has come.
    }
    return notes;
  }
}
