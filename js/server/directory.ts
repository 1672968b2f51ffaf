// The stored form of a team: one row, so that a change is atomic and one small read shows whether there has been any.

import { changeRow, readRow } from "../approval/desk/rows.js";
import { digestArgs } from "../approval/gate/call.js";
import { Rows } from "../approval/gate/rows.js";
import { foldName } from "../approval/names.js";
import type { ApprovalStore } from "../approval/store/store.js";
import { codedError } from "../errors.js";

export interface Token {
  hash: string;
  kind: "person" | "agent";
  madeAt: number;
}

export interface Session {
  hash: string;
  until: number;
  /** The hash of the token that it was made from. One from the provider has none. */
  token?: string;
  /** Those that the provider named. */
  groups?: string[];
}

export interface Entry {
  name: string;
  groups: string[];
  email?: string | undefined;
  /** The provider's issuer, and its own id for them, from their first sign-in. */
  subject?: string | undefined;
  /** Nobody added them: a group at the provider let them in, and must do so each time. */
  isGuest?: boolean | undefined;
  tokens: Token[];
  sessions: Session[];
}

/** Whose a secret is. */
export interface Holding {
  person: Entry;
  token?: Token;
  session?: Session;
}

const VERSION = 1;

/** A secret has 256 random bits, so a plain SHA-256 is as good as a slow hash. */
export const hashOf = (secret: string): string => digestArgs(secret) ?? "";

/** The prefix lets a person, or a scanner of secrets, tell what it is. */
export function newSecret(kind: "person" | "agent" | "session"): string {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return `gw_${kind}_${Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}

export function named(people: Entry[], name: string): Entry | undefined {
  const folded = foldName(name);
  return people.find((person) => foldName(person.name) === folded);
}

function peopleIn(body: { people?: Entry[] } | undefined): Entry[] {
  const people = body === undefined ? [] : body.people;
  const isWhole = (it: Entry): boolean =>
    typeof it?.name === "string" && [it.groups, it.tokens, it.sessions].every(Array.isArray);
  if (Array.isArray(people) && people.every(isWhole)) return people;
  throw codedError("store_failed", "the row that holds the people is damaged");
}

export class Directory {
  readonly #store: ApprovalStore;
  #id: string | undefined;
  #revision = 0;
  #holdings = new Map<string, Holding>();
  #lookedAt = 0;

  constructor(store: ApprovalStore) {
    this.#store = store;
  }

  get #rowId(): string {
    this.#id ??= digestArgs({ gatewright: "people" }) as string;
    return this.#id;
  }

  async read(): Promise<Entry[]> {
    const [body, revision] = await readRow<{ people: Entry[] }>(this.#store, this.#rowId, VERSION);
    const people = peopleIn(body);
    this.#revision = revision;
    this.#holdings = new Map();
    for (const person of people) {
      for (const token of person.tokens) this.#holdings.set(token.hash, { person, token });
      for (const session of person.sessions) this.#holdings.set(session.hash, { person, session });
    }
    return people;
  }

  /** Catches up with the store, unless a look began within this time. */
  async refresh(unlessWithinMs = 0): Promise<void> {
    if (Math.abs(Date.now() - this.#lookedAt) < unlessWithinMs) return;
    this.#lookedAt = Date.now();
    if ((await new Rows(this.#store).revision(this.#rowId)) !== this.#revision) await this.read();
  }

  /** As of the last look at the store. */
  holdingOf(hash: string): Holding | undefined {
    const holding = this.#holdings.get(hash);
    return holding?.session && holding.session.until <= Date.now() ? undefined : holding;
  }

  /** `edit` changes the list in place, and runs again if another process writes first. */
  async change<T>(edit: (people: Entry[]) => T): Promise<T> {
    let result: T | undefined;
    await changeRow<{ people: Entry[] }>(this.#store, this.#rowId, VERSION, (body) => {
      const people = peopleIn(body);
      result = edit(people);
      for (const person of people) {
        const isLive = ({ until, token }: Session): boolean =>
          until > Date.now() && (token === undefined || person.tokens.some(({ hash }) => hash === token));
        person.sessions = person.sessions.filter(isLive);
      }
      return { run: "", kind: "people", body: { people } };
    });
    return result as T;
  }
}
