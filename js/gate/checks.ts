// Gates and runs as arguments, and the texts made from them.

import { anything, flag, isObject, members, optional, reading, settings } from "../arguments.js";
import { wrongArgument } from "../errors.js";
import type { ProposedCheck } from "../generated/gate-bindings.js";
import { gateRunReader, gateRunShape } from "../generated/readers.js";
import { MAX_CHECKS } from "../generated/tables.js";
import type { GateCheck, GateRun } from "../generated/types.js";
import { frozenCopy, requireShape } from "../screen/copy.js";
import { gateWasm } from "./wasm.js";

function propose(check: unknown, path: string, read: typeof members): ProposedCheck {
  if (!reading(path, () => isObject(check))) return {};
  const { name, command, expectExit, strict } = read(check, path, {
    name: anything,
    command: anything,
    expectExit: anything,
    strict: optional(flag),
  });

  return {
    name: typeof name === "string" ? name : undefined,
    command: typeof command === "string" ? command : undefined,
    // -1 is as invalid as what it stands for, and survives a checkpoint's JSON.
    expectExit: expectExit === undefined || Number.isFinite(expectExit) ? (expectExit as number | undefined) : -1,
    strict,
  };
}

/**
 * Copies what may be a gate, for the core to judge; `undefined` if it isn't an array.
 * A repaired gate may be a model's, so by default a check's other keys are dropped. @internal
 */
export function proposeGate(checks: unknown, name: string, read = members): ProposedCheck[] | undefined {
  const firstItems = (list: unknown[]): unknown[] =>
    Array.from({ length: Math.min(list.length, MAX_CHECKS + 1) }, (_, index) => list[index]);
  const items = reading(name, () => (Array.isArray(checks) ? firstItems(checks) : undefined));
  return items?.map((check, index) => propose(check, `${name}[${index}]`, read));
}

export function readGate(checks: unknown, name: string): GateCheck[] {
  const proposed = proposeGate(checks, name, settings);
  if (proposed === undefined) throw wrongArgument(name, "an array of checks", checks);
  return gateWasm.call("validateGate", proposed);
}

export function readRun(run: unknown, name: string): GateRun {
  const copy = frozenCopy(gateRunShape, run, name);
  requireShape(gateRunReader, copy, name);
  return copy as GateRun;
}

/** The numbered checks, as text for the builder. */
export function gateListing(checks: readonly GateCheck[]): string {
  return gateWasm.call("gateListing", readGate(checks, "checks"));
}

/** Each failure of a run with its command and its output, unchanged, as text for the builder. */
export function verbatimFailures(run: GateRun): string {
  return gateWasm.call("verbatimFailures", readRun(run, "run").results);
}
