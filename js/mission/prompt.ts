import type { BuilderBrief } from "../generated/mission-bindings.js";
import { missionWasm } from "./wasm.js";

/** How the name starts of a file in which an agent gives up. */
export const GIVE_UP_NOTE = ".gatewright-give-up";

export function builderPrompt(brief: BuilderBrief): string {
  return missionWasm.call("builderPrompt", brief);
}
