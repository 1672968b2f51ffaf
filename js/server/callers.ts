// Who sent a request, by their token or their session.

import { codedError } from "../errors.js";
import { isFromOwnPage } from "../inbox/http.js";
import type { InboxApprover } from "../inbox/wire.js";
import { REFUSALS } from "./access.js";
import { Cookie } from "./cookies.js";
import { type Directory, type Entry, hashOf, newSecret, type Session } from "./directory.js";
import type { Rates } from "./limits.js";

export interface Caller {
  role: "agent" | "person";
  /** For an agent, its owner's. */
  name: string;
  groups: string[];
  provenBy: "token" | "sign-in";
  /** That of their token or session. */
  hash: string;
}

export const approverOf = ({ name, groups, provenBy }: Caller): InboxApprover => ({ approver: name, groups, provenBy });

const SESSION_MS = 12 * 3_600_000;
const SESSIONS_EACH = 5;
/** While a call waits, or strangers flood the server, the people are read again this often. */
const STALE_MS = 250;

const unknown = (): Error => codedError("unauthenticated", "the token or session is missing, unknown or revoked");

export function requireOwnPage(request: Request): void {
  if (!isFromOwnPage(request)) throw codedError("forbidden", "only the server's own page may ask this");
}

export class Callers {
  readonly #directory: Directory;
  readonly #rates: Rates;
  readonly #cookie: Cookie;
  /** Whether the provider may bring people whom nobody has added. */
  readonly #hasGuests: boolean;

  constructor(directory: Directory, rates: Rates, url: URL, hasGuests: boolean) {
    [this.#directory, this.#rates, this.#hasGuests] = [directory, rates, hasGuests];
    this.#cookie = new Cookie("session", "Strict", url);
  }

  #callerWith(hash: string): Caller {
    const { person, token, session } = this.#directory.holdingOf(hash) ?? {};
    if (person === undefined) throw unknown();
    if (this.#hasGuests && person.email === undefined) {
      const why = `${person.name} has no email address here, so could sign in through the provider as a second person`;
      throw codedError("forbidden", `${why}. Give them theirs: gatewright people set NAME --email ADDRESS`);
    }
    const groups = [...new Set([...person.groups, ...(session?.groups ?? [])])];
    const provenBy = token || session?.token ? "token" : "sign-in";
    return { role: token?.kind ?? "person", name: person.name, groups, provenBy, hash };
  }

  /** The store is read each time, so a revocation holds at once. Rates are counted first, since they guard the store. */
  async #check(secret: string | undefined, kind: "token" | "session"): Promise<Caller> {
    if (!secret) throw unknown();
    const hash = hashOf(secret);
    // So that a new token works even while strangers have used up their rate.
    if (!this.#directory.holdingOf(hash)) await this.#directory.refresh(STALE_MS);
    const known = this.#directory.holdingOf(hash);
    this.#rates.spend(known ? `${known.token?.kind ?? "person"}/${known.person.name}` : "strangers");
    await this.#directory.refresh();
    if (!this.#directory.holdingOf(hash)?.[kind]) throw unknown();
    return this.#callerWith(hash);
  }

  async of(request: Request): Promise<Caller> {
    const header = request.headers.get("authorization");
    if (header !== null) return this.#check(/^Bearer +(\S+)$/i.exec(header)?.[1], "token");
    const secret = this.#cookie.in(request);
    // A browser sends its cookie whoever asks it to.
    if (secret) requireOwnPage(request);
    return this.#check(secret, "session");
  }

  /** Rejects if a caller has been revoked since their request began. */
  async confirm({ hash }: Caller, isExact: boolean): Promise<void> {
    await this.#directory.refresh(isExact ? 0 : STALE_MS);
    if (!this.#directory.holdingOf(hash)) throw unknown();
  }

  /** Starts a session for whoever `choose` gives, and puts its cookie on a response. */
  async signIn(
    response: Response,
    proof: Pick<Session, "token" | "groups">,
    choose: (people: Entry[]) => Entry,
  ): Promise<Response> {
    const secret = newSecret("session");
    await this.#directory.change((people) => {
      const person = choose(people);
      const session = { hash: hashOf(secret), until: Date.now() + SESSION_MS, ...proof };
      person.sessions = [...person.sessions, session].slice(-SESSIONS_EACH);
    });
    return this.#cookie.set(response, secret, SESSION_MS);
  }

  async signInWithToken(response: Response, token: string): Promise<Response> {
    const { role, hash } = await this.#check(token, "token");
    if (role === "agent") throw codedError("forbidden", REFUSALS.agent);
    return this.signIn(response, { token: hash }, (people) => {
      const person = people.find(({ tokens }) => tokens.some((it) => it.hash === hash));
      if (person) return person;
      throw unknown();
    });
  }

  async signOut(response: Response, { hash }: Caller): Promise<Response> {
    await this.#directory.change((people) => {
      for (const person of people) person.sessions = person.sessions.filter((it) => it.hash !== hash);
    });
    return this.#cookie.clear(response);
  }
}
