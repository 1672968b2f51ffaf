// All that a run has seen so far. It is saved after each step, for `--resume`, and becomes the result's `loop`.

import { randomUUID } from "node:crypto";
import { argumentError, messageOf } from "../../errors.js";
import type { GateCheckpoint } from "../../gate/checkpoint.js";
import { BoundedOutput } from "../../gate/output.js";
import type { GateCheck, GateRun, LoopStory } from "../../generated/types.js";
import { VERIFY_CHECK } from "../../mission/verify-check.js";
import type { VerifyResult } from "../../verify/types.js";
import { Saved } from "../saved.js";
import { complain } from "../terminal.js";
import type { RunOptions } from "./options.js";

const KEPT_OUTPUT_CHARS = 2000;

export interface Entries {
  story: LoopStory;
  startedAtMs: number;
  /** The gate that the loop began with, and any repair of it. */
  checks?: GateCheck[];
  repaired?: GateCheck[];
  checkpoint?: GateCheckpoint;
  /** Trees of the timeline: before any work, and before the builder's present turn. */
  base?: string;
  beforeTurn?: string | undefined;
  /** The names of the checks and tests that are green so far. */
  green: string[];
  verified?: VerifyResult | undefined;
  /** Whether the builder has been told that no red test has turned green. */
  toldOfRedTests?: boolean;
}

export function endOf(output: string): string {
  return output.slice(-KEPT_OUTPUT_CHARS).toWellFormed();
}

function shortened(output: string): string {
  return new BoundedOutput(KEPT_OUTPUT_CHARS).add(output).toString().toWellFormed();
}

export class Journal {
  readonly saved: Saved<Entries>;
  readonly entries: Entries;
  #hasWarned = false;

  constructor({ identity, resumes, builder }: RunOptions) {
    this.saved = new Saved("runs", [process.cwd(), identity]);
    const earlier = resumes ? this.saved.read() : undefined;
    if (resumes && earlier === undefined)
      throw argumentError("there is no interrupted run to resume with these arguments, in this folder");
    const story = { v: 1, id: randomUUID(), builder: builder[0], baseline: [], rounds: [] };
    this.entries = earlier ?? { story, startedAtMs: Date.now(), green: [] };
  }

  /** A run that can't be saved can still be finished. */
  save(): void {
    try {
      this.saved.write(this.entries);
    } catch (error) {
      if (!this.#hasWarned) complain(`this run can't be resumed, since it can't be saved: ${messageOf(error)}`);
      this.#hasWarned = true;
    }
  }

  close(): void {
    try {
      this.saved.remove();
      this.saved.tidy();
    } catch {
      // Nothing was saved there.
    }
  }

  noteRun({ purpose, results }: GateRun): void {
    const { story, green, verified } = this.entries;
    const own = results.filter(({ check }) => check.command !== VERIFY_CHECK.command);
    const proven = verified?.proof.tests.filter((test) => test.proven).map(({ id }) => id) ?? [];
    this.entries.green = [...own.filter((it) => it.pass).map(({ check }) => check.name), ...proven];
    if (purpose === "baseline")
      story.baseline.unshift(
        ...own.filter((it) => !it.pass).map((it) => ({ name: it.check.name, output: shortened(it.output) })),
      );
    else story.rounds.at(-1)?.turnedGreen.push(...this.entries.green.filter((name) => !green.includes(name)));
  }
}
