import { messageOf } from "../errors.js";
import { auditWasm } from "./wasm.js";

/** Every issue of a proof, as sentences that start with a code. Empty means that it bears out its state. Never throws. */
export function screenProof(proof: unknown): string[] {
  let json: string;
  try {
    json = JSON.stringify(proof, (_, it: unknown) => (typeof it === "string" ? it.toWellFormed() : it)) ?? "null";
  } catch (error) {
    return [`P1: the proof can't be read: ${messageOf(error)}`];
  }
  try {
    return auditWasm.call("screenProof", json);
  } catch (failure) {
    return [`internal: the proof could not be screened: ${messageOf(failure)}`];
  }
}
