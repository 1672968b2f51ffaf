// How much one caller may ask of one copy of the server.

import { settings, wholeNumberFrom, withDefault } from "../arguments.js";
import { codedError } from "../errors.js";

/** Each holds for one copy of the server. */
export interface ServerLimits {
  /** The size of a request's body. 8 MiB by default. */
  bodyBytes?: number | undefined;
  /** Requests a second from one person, and as many from their agents. Twice that may come at once. 100 by default. */
  requestsPerSecond?: number | undefined;
  /** Open waits of one person's agents. 100 by default. */
  waitsPerPerson?: number | undefined;
  /** Open waits in all. 5,000 by default. */
  waits?: number | undefined;
}

/** @internal */
export type Limits = Record<keyof ServerLimits, number>;

/** @internal */
export function readLimits(given: unknown, name: string): Limits {
  const limit = (fallback: number) => withDefault(wholeNumberFrom(1), fallback);
  return settings(given ?? {}, name, {
    bodyBytes: limit(8 * 1024 * 1024),
    requestsPerSecond: limit(100),
    waitsPerPerson: limit(100),
    waits: limit(5000),
  });
}

/** A token bucket for each key. The keys are people's names and a few fixed words, so they are few. @internal */
export class Rates {
  readonly #perSecond: number;
  readonly #buckets = new Map<string, { left: number; at: number }>();

  constructor(perSecond: number) {
    this.#perSecond = perSecond;
  }

  /** Counts a request, and rejects if it is one too many. */
  spend(key: string): void {
    const [now, most] = [Date.now(), 2 * this.#perSecond];
    const { left, at } = this.#buckets.get(key) ?? { left: most, at: now };
    const filled = Math.min(most, left + (Math.max(now - at, 0) * this.#perSecond) / 1000);
    if (filled < 1) throw codedError("too_many_requests", `the limit is ${this.#perSecond} requests a second`);
    this.#buckets.set(key, { left: filled - 1, at: now });
  }
}
