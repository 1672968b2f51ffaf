// Whether an agent that says it is done may stop.

import type { ProofState } from "../generated/types.js";
import { createBindings } from "../generated/verify.js";
import { WasmModule } from "../wasm/module.js";
import { load } from "../wasm/sources.js";

const stopWasm = /* @__PURE__ */ new WasmModule("verify", createBindings);

/** How often it has been sent back since it was last let go. Only the core looks inside. */
export type Returns = object;

export async function needNoProof(paths: readonly string[]): Promise<boolean> {
  await load("verify");
  return stopWasm.call("needNoProof", paths.map((path) => `${path}\0`).join(""));
}

/** The returns with one more, or `undefined` if it may stop in this state. */
export async function returnsAfter(returns: Returns | undefined, state: ProofState): Promise<Returns | undefined> {
  await load("verify");
  return (JSON.parse(stopWasm.call("returnsAfter", JSON.stringify([returns, state]))) as Returns | null) ?? undefined;
}
