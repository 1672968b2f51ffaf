// One verification's machine, in a wasm instance of its own that goes when it does.

import type { MissionVerdict } from "../generated/mission-bindings.js";
import type { FailOn, Proof, Side, TreePlan } from "../generated/types.js";
import { createBindings } from "../generated/verify.js";
import { WasmModule } from "../wasm/module.js";
import { load } from "../wasm/sources.js";
import { json } from "./wasm.js";

// These mirror src/verify/effect.rs.

export interface Run {
  tree: TreePlan;
  reusesTree: boolean;
  scope: string;
  script: string;
  timeoutMs: number;
  collect: string;
}

export interface RunResult {
  timedOut: boolean;
  output: string;
  elapsedMs: number;
  report: Uint8Array;
}

export interface Done {
  type: "done";
  proof: Proof;
  failOn: FailOn;
  verdict: MissionVerdict;
}

export type Effect =
  | { type: "read"; files: [Side, string][] }
  | { type: "recall"; key: string }
  | { type: "store"; key: string; text: string }
  | { type: "run"; runs: Run[] };

export type Event = { read: (string | null)[] } | "stored" | { ran: RunResult[] };

function effectOf(answer: string): Effect | Done {
  const [effect, verdict] = JSON.parse(answer) as [Effect | Done, MissionVerdict];
  return effect.type === "done" ? { ...effect, verdict } : effect;
}

export class Machine {
  readonly #module = new WasmModule("verify", createBindings);
  readonly #instance = this.#module.instance();

  static async create(): Promise<Machine> {
    await load("verify");
    return new Machine();
  }

  start(request: object): Effect | Done {
    return effectOf(this.#module.run((wasm) => wasm.start(json(request)), this.#instance));
  }

  step(event: Event): Effect | Done {
    const reports = typeof event === "object" && "ran" in event ? event.ran.map((it) => it.report) : [];
    for (const report of reports) this.#module.run((wasm) => wasm.addReport(report), this.#instance);
    return effectOf(this.#module.run((wasm) => wasm.step(json(event)), this.#instance));
  }
}
