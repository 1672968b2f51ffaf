// The `verify` module, into and out of which values cross as JSON.

import { createBindings } from "../generated/verify.js";
import { WasmModule } from "../wasm/module.js";
import { load } from "../wasm/sources.js";

const verifyWasm = /* @__PURE__ */ new WasmModule("verify", createBindings);

type Question =
  | "stepStop"
  | "outlineOf"
  | "linesOf"
  | "movesAmong"
  | "exclusions"
  | "holdings"
  | "neighbours"
  | "arrivals"
  | "confinement"
  | "baseOf"
  | "claimant"
  | "standing"
  | "workflow";

/** Bytes are left out, since they cross apart. */
export function json(value: unknown): string {
  return JSON.stringify(value, (_, it: unknown) =>
    typeof it === "string" ? it.toWellFormed() : it instanceof Uint8Array ? undefined : it,
  );
}

/** Calls an export that keeps no state. */
export async function ask<Answer>(name: Question, question: unknown): Promise<Answer> {
  await load("verify");
  return JSON.parse(verifyWasm.run((wasm) => wasm[name](json(question))));
}
