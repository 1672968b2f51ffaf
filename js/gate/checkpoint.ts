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

function canonical(value: unknown): string {
  const json = JSON.stringify(mapStrings(value, escapeForCore));
  return gateWasm.run((exports) => exports.canonicalJson(json)) ?? "";
}

function digest(text: string, state: Uint8Array = new Uint8Array()): string {
  return gateWasm.run((exports) => exports.finishDigest(state, text));
}

const copyOf = <T>(value: T): T => JSON.parse(JSON.stringify(value));

/** The events come first in a checkpoint's canonical form, so its digest can go on from that of the last. */
const START = '{"progress":{"events":[';

/** Makes a loop's checkpoints, each in time that doesn't grow with the events before it. @internal */
export class Checkpoints {
  readonly #terms: Terms;
  readonly #events: Event[] = [];
  #state: Uint8Array = new Uint8Array();
  #rest: { work: string; source: Prints | undefined; prints: Prints | undefined; json: string } | undefined;

  constructor(terms: Terms) {
    this.#terms = terms;
  }

  #extend(text: string): void {
    this.#state = gateWasm.run((exports) => exports.extendDigest(this.#state, text));
  }

  of({ events, work, prints: source }: Progress): GateCheckpoint {
    for (const event of copyOf(events.slice(this.#events.length))) {
      this.#extend((this.#events.push(event) > 1 ? "," : START) + canonical(event));
    }
    const terms = copyOf(this.#terms);
    if (this.#rest?.work !== work || this.#rest.source !== source) {
      const prints = source && copyOf(source);
      const json = canonical({ v: FORMAT_VERSION, terms, progress: copyOf({ events: [], work, prints }) });
      this.#rest = { work, source, prints, json: json.slice(START.length) };
    }
    const [all, { prints, json }] = [this.#events, this.#rest];
    const count = all.length;
    let own: Event[] | undefined;
    const progress = {
      // A host that keeps only the last checkpoint never pays for a list of the others'.
      get events(): Event[] {
        own ??= all.slice(0, count);
        return own;
      },
      set events(given: Event[]) {
        own = given;
      },
      work,
      ...(prints && { prints }),
    };
    return { v: FORMAT_VERSION, ...{ terms, progress }, digest: digest(json, this.#state) };
  }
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
    } else if (claimed !== digest(canonical(body))) {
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
