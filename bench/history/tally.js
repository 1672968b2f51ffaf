// Counts results by their state and their first reason.

import { appendFileSync } from "node:fs";

export class Tally {
  #counts = new Map();

  /** `log` gets each result as a JSON line. */
  constructor(log) {
    this.log = log;
  }

  /** A verification that gave no verdict counts by its error's code. */
  async add(name, verification) {
    const result = await verification.catch((error) => ({
      missionId: name,
      state: "no verdict",
      error: `${error.code}: ${error.message}`,
    }));
    const kind = `${result.state} | ${result.proof?.reasons[0]?.code ?? result.error?.split(":")[0] ?? ""}`;
    this.#counts.set(kind, (this.#counts.get(kind) ?? 0) + 1);
    if (this.log) appendFileSync(this.log, `${JSON.stringify({ ...result, missionId: name })}\n`);
    console.error(`${name}: ${result.state}: ${result.verification?.summary ?? result.error}`);
  }

  print() {
    console.log("| State | First reason | Changes |\n| --- | --- | --- |");
    for (const [kind, count] of [...this.#counts].sort()) console.log(`| ${kind} | ${count} |`);
  }
}
