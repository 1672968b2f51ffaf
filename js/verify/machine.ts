// One verification's machine, in a wasm instance of its own that goes when it does.

import type { MissionVerdict } from "../generated/mission-bindings.js";
import type { FailOn, Proof, Side, TreePlan } from "../generated/types.js";
import { createBindings } from "../generated/verify.js";
import { WasmModule } from "../wasm/module.js";
import { load } from "../wasm/sources.js";
import { parse } from "./parser.js";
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
  | { type: "look" }
  | { type: "run"; runs: Run[] };

/** This effect needs no host, so it is performed here. */
interface Parse {
  type: "parse";
  texts: Parameters<typeof parse>[0];
}

export type Event = { read: (string | null)[] } | "stored" | { looked: boolean } | { ran: RunResult[] };

export class Machine {
  readonly #module = new WasmModule("verify", createBindings);
  readonly #instance = this.#module.instance();

  static async create(): Promise<Machine> {
    await load("verify");
    return new Machine();
  }

  start(request: object): Promise<Effect | Done> {
    return this.#effectOf(this.#module.run((wasm) => wasm.start(json(request)), this.#instance));
  }

  step(event: Event): Promise<Effect | Done> {
    const reports = typeof event === "object" && "ran" in event ? event.ran.map((it) => it.report) : [];
    return this.#effectOf(this.#send(event, reports));
  }

  #send(event: object | string, bytes: Uint8Array[]): string {
    for (const each of bytes) this.#module.run((wasm) => wasm.addBytes(each), this.#instance);
    return this.#module.run((wasm) => wasm.step(json(event)), this.#instance);
  }

  async #effectOf(answer: string): Promise<Effect | Done> {
    for (;;) {
      const [effect, verdict] = JSON.parse(answer) as [Effect | Parse | Done, MissionVerdict];
      if (effect.type !== "parse") return effect.type === "done" ? { ...effect, verdict } : effect;
      answer = this.#send({ parsed: [] }, await parse(effect.texts));
    }
  }
}
