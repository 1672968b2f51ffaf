// The addresses at which an inbox has been, so that a page which is still open finds it again after a restart.

import { createHash } from "node:crypto";
import { messageOf } from "../../errors.js";
import { Saved } from "../saved.js";
import { complain } from "../terminal.js";

/** Only a path's hash is saved, so an agent that can read the file still can't approve. */
interface Address {
  port: number;
  hash: string;
}

const MOST_KEPT = 10;

const hashOf = (path: string): string => createHash("sha256").update(path).digest("hex");

export class Addresses {
  readonly #saved: Saved<{ addresses: Address[] }>;
  #known: Address[] = [];
  #port: number | undefined;

  /** `identity` is the store and the approver, since an address must never come to stand for another. */
  constructor(identity: unknown, isFresh: boolean) {
    this.#saved = new Saved("inboxes", identity);
    try {
      if (!isFresh) this.#known = [...(this.#saved.read()?.addresses ?? [])];
    } catch (error) {
      complain(`earlier addresses of this inbox won't work: ${messageOf(error)}`);
    }
  }

  get lastPort(): number | undefined {
    return this.#known.at(-1)?.port;
  }

  /** Notes where this inbox is now. */
  add(port: number, path: string): void {
    this.#port = port;
    this.#known = [...this.#known, { port, hash: hashOf(path) }].slice(-MOST_KEPT);
    try {
      this.#saved.write({ addresses: this.#known });
      this.#saved.tidy();
    } catch (error) {
      complain(`this address won't work after a restart: ${messageOf(error)}`);
    }
  }

  admits(path: string): boolean {
    const wanted = hashOf(path);
    const address = this.#known.find(({ port, hash }) => port === this.#port && hash === wanted);
    // A page may stay open through any number of restarts, so an address that is used counts as new.
    if (address && this.#known.indexOf(address) < this.#known.length - MOST_KEPT / 2) {
      this.#known = this.#known.filter((it) => it !== address);
      this.add(address.port, path);
    }
    return address !== undefined;
  }
}
