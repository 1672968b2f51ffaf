// Adding and removing people, their groups and their tokens.

import { foldName } from "../approval/names.js";
import { type ApprovalStore, readStore } from "../approval/store/store.js";
import { flag, listOf, oneOf, optional, settings, text, withDefault } from "../arguments.js";
import { argumentError, describe, wrongArgument } from "../errors.js";
import { Directory, type Entry, hashOf, named, newSecret } from "./directory.js";
import { withdrawCalls } from "./withdrawals.js";

/** Someone whom the server knows. */
export interface Person {
  name: string;
  groups: string[];
  /** The address with which they may sign in through the OpenID provider. */
  email?: string | undefined;
  /** An `id` is no secret, and names a token for `revoke`. */
  tokens: { id: string; kind: "person" | "agent"; madeAt: number }[];
}

interface Details {
  groups?: string[] | undefined;
  email?: string | undefined;
}

/** The people in a store. A change holds at once, on every copy of the server. */
export interface People {
  /** Adds a person if they are new, adds to their groups, and gives a new token. Only its hash is stored. */
  add(
    name: string,
    options?: Details & { token?: "person" | "agent" | "none" | undefined },
  ): Promise<{ person: Person; token: string | undefined }>;
  list(): Promise<Person[]>;
  /** Replaces their groups or their address. */
  set(name: string, details: Details): Promise<Person>;
  /** Ends the token with this id, or their agents' tokens, or else all their tokens and sessions. */
  revoke(name: string, which?: { id?: string | undefined; agents?: boolean | undefined }): Promise<Person>;
  remove(name: string): Promise<void>;
}

const ID_LENGTH = 8;
const MOST_GROUPS = 200;

/** Only ASCII, so that no address can look like another or fold into it. @internal */
export const isEmail = (given: string): boolean => /^[\w.+'=%-]{1,64}@[a-z0-9.-]{1,135}$/i.test(given);

/** A slash ends the name in a run's id, and a colon would make it a group in a rule. */
function readName(value: unknown, name: string): string {
  const given = text(value, name);
  if (/^[^\p{C}/:]{1,200}$/u.test(given) && given === given.trim() && foldName(given) !== "") return given;
  throw wrongArgument(name, "up to 200 visible characters, with no slash or colon", given);
}

function readGroup(value: unknown, name: string): string {
  const given = text(value, name);
  if (/^(?!group:)\P{C}{1,200}$/iu.test(given) && foldName(given) !== "") return given;
  throw wrongArgument(name, 'up to 200 visible characters, with no "group:" before them', given);
}

function readEmail(value: unknown, name: string): string {
  if (isEmail(text(value, name))) return (value as string).toLowerCase();
  throw wrongArgument(name, "an email address in ASCII", value);
}

const DETAILS = {
  groups: /* @__PURE__ */ optional(/* @__PURE__ */ listOf(readGroup, MOST_GROUPS)),
  email: /* @__PURE__ */ optional(readEmail),
};

function shown({ name, groups, email, tokens }: Entry): Person {
  const listed = tokens.map(({ hash, kind, madeAt }) => ({ id: hash.slice(0, ID_LENGTH), kind, madeAt }));
  return { name, groups, email, tokens: listed };
}

function find(people: Entry[], name: unknown): Entry {
  const person = named(people, text(name, "name"));
  if (person) return person;
  throw argumentError(`nobody is called ${describe(name)}`);
}

function setEmail(people: Entry[], person: Entry, email: string | undefined): void {
  if (email === undefined || email === person.email) return;
  const other = people.find((it) => it !== person && it.email === email);
  if (other) throw argumentError(`${email} is already the address of ${other.name}`);
  person.email = email;
  person.subject = undefined;
  person.sessions = person.sessions.filter(({ token }) => token !== undefined);
}

/** Manages who may use the server that has this store. */
export function createPeople(store: ApprovalStore): People {
  const directory = new Directory(readStore(store, "store"));

  /** Changes a person, and then withdraws whatever rested on what they have lost. */
  async function reduce(name: unknown, edit: (person: Entry, people: Entry[]) => void): Promise<Person> {
    const [person, loss] = await directory.change((people) => {
      const person = find(people, name);
      const { tokens, groups, sessions } = person;
      edit(person, people);
      const isGone = !people.includes(person);
      const hasLost = (kind: string): boolean => tokens.some((it) => it.kind === kind && !person.tokens.includes(it));
      const hasLostStanding =
        groups.some((it) => !person.groups.includes(it)) || person.sessions.length < sessions.length;
      const loss = {
        name: person.name,
        asApprover: isGone || hasLostStanding || hasLost("person"),
        asRequester: isGone || hasLost("agent"),
      };
      return [shown(person), loss] as const;
    });
    if (loss.asApprover || loss.asRequester) await withdrawCalls(store, loss);
    return person;
  }

  return {
    async add(given, options = {}) {
      const name = readName(given, "name");
      const reads = { ...DETAILS, token: withDefault(oneOf(["person", "agent", "none"]), "person") };
      const { groups = [], email, token: kind } = settings(options, "options", reads);
      return directory.change((people) => {
        const person = named(people, name) ?? { name, groups: [], tokens: [], sessions: [] };
        if (!people.includes(person)) people.push(person);
        person.isGuest = undefined;
        person.groups = [...new Set([...person.groups, ...groups])];
        setEmail(people, person, email ?? person.email ?? (isEmail(name) ? name.toLowerCase() : undefined));
        if (kind === "none") return { person: shown(person), token: undefined };
        const token = newSecret(kind);
        person.tokens.push({ hash: hashOf(token), kind, madeAt: Date.now() });
        return { person: shown(person), token };
      });
    },

    list: async () => (await directory.read()).map(shown),

    async set(name, details) {
      const { groups, email } = settings(details, "details", DETAILS);
      return reduce(name, (person, people) => {
        if (groups) person.groups = [...new Set(groups)];
        setEmail(people, person, email);
      });
    },

    async revoke(name, which = {}) {
      const { id, agents } = settings(which, "which", { id: optional(text), agents: optional(flag) });
      return reduce(name, (person) => {
        const kept = person.tokens.filter(
          ({ hash, kind }) => (id !== undefined && hash.slice(0, ID_LENGTH) !== id) || (agents && kind !== "agent"),
        );
        if (id !== undefined && kept.length === person.tokens.length) {
          throw argumentError(`${person.name} has no such token as ${describe(id)}`);
        }
        person.tokens = kept;
        if (id === undefined && !agents) person.sessions = [];
      });
    },

    async remove(name) {
      await reduce(name, (person, people) => people.splice(people.indexOf(person), 1));
    },
  };
}
