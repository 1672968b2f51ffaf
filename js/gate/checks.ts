// Gates and runs as arguments, and the texts made from them.

import { isObject, reading } from "../arguments.js";
import { core } from "../core/instance.js";
import { wrongArgument } from "../errors.js";
import type { ProposedCheck } from "../generated/bindings.js";
import { gateRunReader, gateRunShape } from "../generated/readers.js";
import { MAX_CHECKS } from "../generated/tables.js";
import type { GateCheck, GateRun } from "../generated/types.js";
import { frozenCopy, requireShape } from "../screen/copy.js";

function propose(check: unknown): ProposedCheck {
  if (!isObject(check)) return {};
  const { name, command, expectExit } = check;
  return {
    name: typeof name === "string" ? name : undefined,
    command: typeof command === "string" ? command : undefined,
    // -1 is as invalid as what it stands for, and survives a checkpoint's JSON.
    expectExit: expectExit === undefined || Number.isFinite(expectExit) ? (expectExit as number | undefined) : -1,
  };
}

/** Copies what may be a gate, for the core to judge; `undefined` if it isn't an array. @internal */
export function proposeGate(checks: unknown): ProposedCheck[] | undefined {
  if (!Array.isArray(checks)) return undefined;
  return Array.from({ length: Math.min(checks.length, MAX_CHECKS + 1) }, (_, index) => propose(checks[index]));
}

export function readGate(checks: unknown, name: string): GateCheck[] {
  const proposed = reading(name, () => proposeGate(checks));
  if (proposed === undefined) throw wrongArgument(name, "an array of checks", checks);
  return core("validateGate", proposed);
}

export function readRun(run: unknown, name: string): GateRun {
  const copy = frozenCopy(gateRunShape, run, name);
  requireShape(gateRunReader, copy, name);
  return copy as GateRun;
}

/** The numbered checks, as text for the builder. */
export function gateListing(checks: readonly GateCheck[]): string {
  return core("gateListing", readGate(checks, "checks"));
}

/** Each failure of a run with its command and its output, unchanged, as text for the builder. */
export function verbatimFailures(run: GateRun): string {
  return core("verbatimFailures", readRun(run, "run").results);
}
