// Which person an account at the OpenID provider is. One account is one person for good, whatever its address becomes.

import { codedError } from "../errors.js";
import { type Entry, named } from "./directory.js";
import { isEmail } from "./people.js";

/** What the provider says of whoever signed in. */
export interface Account {
  subject: string;
  /** Only if the provider has verified it. */
  email: string | undefined;
  groups: string[];
}

const refusal = (why: string): Error => codedError("forbidden", why);

/** It adds a guest to `people`, or ties an added person to this account. */
export function personOf({ subject, email, groups }: Account, people: Entry[], admitted: string[]): Entry {
  let person = people.find((it) => it.subject === subject);
  if (person === undefined) {
    if (email === undefined || !isEmail(email)) throw refusal("the provider gave no verified email address in ASCII");
    person = people.find((it) => it.email === email.toLowerCase());
    if (person?.subject !== undefined) throw refusal(`${email} belongs to another account at the provider`);
  }
  if ((person === undefined || person.isGuest) && !groups.some((group) => admitted.includes(group))) {
    throw refusal(`${email ?? person?.name} is not one of this server's people`);
  }
  if (person === undefined) {
    const name = (email as string).toLowerCase();
    if (named(people, name)) throw refusal(`${name} is another person's name here`);
    person = { name, email: name, isGuest: true, groups: [], tokens: [], sessions: [] };
    people.push(person);
  }
  person.subject = subject;
  return person;
}
