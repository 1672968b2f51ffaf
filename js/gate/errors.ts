import type { GateHaltReason, GateRun } from "../generated/types.js";

/** The gate was green before any work, so it can't tell whether the work is done. */
export class WeakGateError extends Error {
  override readonly name = "WeakGateError";
  readonly code = "weak_gate";
  /** The green baseline. */
  readonly runs: GateRun[];

  constructor(runs: GateRun[]) {
    super("the baseline passed before any work was done: the gate is too weak, or the task is already finished");
    this.runs = runs;
  }
}

/** The loop stopped without a green gate. */
export class GateHaltError extends Error {
  override readonly name = "GateHaltError";
  readonly code = "gate_halted";
  /** Why it stopped. */
  readonly reason: GateHaltReason;
  /** Every run that finished. */
  readonly runs: GateRun[];

  constructor(reason: GateHaltReason, message: string, runs: GateRun[], options?: { cause?: unknown }) {
    super(message, options);
    this.reason = reason;
    this.runs = runs;
  }
}
