// A checkpoint is the loop's events so far. Resuming replays them through the core, so it can't hold a state
// that the loop couldn't have reached.

import { type CodedError, codedError, describe, messageOf } from "../errors.js";
import type { Event } from "../generated/gate-bindings.js";
import type { GateCheck } from "../generated/types.js";
import { escapeForCore, mapStrings } from "../wasm/strings.js";
import type { Prints } from "./protect.js";
import { gateWasm } from "./wasm.js";

const FORMAT_VERSION = 1;

/** A loop so far, as plain JSON. Store it whole: its other members are the package's own business. */
export interface GateCheckpoint {
  /** The version of this format. */
  v: 1;
  /** Reveals damage. It is no signature, so keep checkpoints where the builder can't write. */
  digest: string;
}

/** The options that a resumed loop must share with the first, under their own names. @internal */
export interface Terms {
  checks: GateCheck[];
  maxRounds: number;
  protect: string[];
  protectIgnore: string[];
  applyWork: boolean;
  repairGate: boolean;
  fingerprint: boolean;
}

/** @internal */
export interface Progress {
  events: Event[];
  work: string;
  /** The protected paths before the baseline. */
  prints?: Prints;
}

function digest(value: unknown): string {
  const json = JSON.stringify(mapStrings(value, escapeForCore));
  return gateWasm.run((exports) => exports.digestJson(json)) ?? "";
}

/** @internal */
export function checkpointOf(terms: Terms, progress: Progress): GateCheckpoint {
  const body = JSON.parse(JSON.stringify({ v: FORMAT_VERSION, terms, progress }));
  return { ...body, digest: digest(body) };
}

/** @internal */
export function refusal(reason: string, cause?: unknown): CodedError {
  return codedError("invalid_checkpoint", `the checkpoint in options.resume ${reason}`, { cause });
}

function comparable({ checks, protect, protectIgnore, ...rest }: Terms): Record<string, unknown> {
  const gate = checks.map(({ name, command, expectExit = 0, strict = false }) => [name, command, expectExit, strict]);
  // The defaults of release 89c49f0 named these caches only at the top.
  const ignored = protectIgnore.map((it) => it.replace(/^node_modules\/\.(cache|vite|vite-temp)$/, "**/$&"));
  return { checks: gate, protect: protect.toSorted(), protectIgnore: ignored.toSorted(), ...rest };
}

/** The progress in a checkpoint, if it is whole and was made under these terms. @internal */
export function progressIn(checkpoint: unknown, terms: Terms): Progress {
  if (checkpoint === null) throw refusal("is null: to start afresh, leave it out");
  let problem: string | undefined;
  try {
    const { digest: claimed, ...body } = JSON.parse(JSON.stringify(checkpoint));
    if (typeof body.v === "number" && body.v !== FORMAT_VERSION) {
      problem = `has format version ${describe(body.v)}, which this release can't read`;
    } else if (typeof checkpoint === "string") {
      problem = "is text: parse it first";
    } else if (claimed !== digest(body)) {
      problem = "is damaged: its digest doesn't match";
    } else {
      const [then, now] = [comparable(body.terms), comparable(terms)];
      const differing = Object.keys(now).find((key) => JSON.stringify(then[key]) !== JSON.stringify(now[key]));
      if (differing === undefined) return body.progress;
      problem = `was made with another options.${differing}`;
    }
  } catch (cause) {
    throw refusal(`is damaged: ${messageOf(cause)}`, cause);
  }
  throw refusal(problem);
}
