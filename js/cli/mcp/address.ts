// Where a remote server is, and the credentials that come with that. None of them may be in an error.

import { unescape as decoded } from "node:querystring";
import { rulesWasm } from "../../approval/rules/wasm.js";
import { argumentError } from "../../errors.js";

/** A shorter value is in too much other text to be hidden, unless it is a password. */
const SHORTEST_HIDDEN = 8;
/** Some services put the key in the path. */
const SHORTEST_KEY_IN_PATH = 16;

function readHeader(header: string): [string, string] {
  const [, name, value] = /^([\w-]+):\s*([\t -~\x80-\xff]*?)\s*$/.exec(header) ?? [];
  if (name !== undefined && value !== undefined) return [name, value];
  throw argumentError('--header must look like "Name: value", on one line');
}

export class Address {
  /** With no user or password. */
  readonly url: URL;
  readonly headers: Record<string, string>;
  /** All but its origin and path, each part by a name. */
  readonly settings: [name: string, value: string][];
  /** The URL and headers, as they were given. */
  readonly given: [string, Record<string, string>];
  readonly #secrets = new Set<string>();

  constructor(given: string, headers: string[]) {
    const url = URL.canParse(given) ? new URL(given) : undefined;
    if (url === undefined || !/^https?:$/.test(url.protocol)) throw argumentError("--url must be an http or https URL");
    const own = Object.fromEntries(headers.map(readHeader));
    const [user, password] = [decoded(url.username), decoded(url.password)];
    this.given = [url.href, own];
    this.headers = Object.fromEntries(Object.entries(own).map(([name, value]) => [name.toLowerCase(), value]));
    // With its mark, no parameter is taken for a variable that doesn't count.
    const parameters = Array.from(url.searchParams, ([name, value]): [string, string] => [`?${name}`, value]);
    this.settings = [...Object.entries(this.headers), ...parameters];
    if (user || password) {
      // A user with no password is a token.
      this.settings.push(["user", password && user], ["password", password || user]);
      this.headers.authorization ??= `Basic ${Buffer.from(`${user}:${password}`).toString("base64")}`;
    }
    const values = [user, ...Object.values(this.headers), ...url.searchParams.values()];
    for (const value of values.flatMap((it) => [it, ...it.split(" ").slice(1)])) this.addSecret(value);
    for (const part of url.pathname.split("/")) this.addSecret(part, SHORTEST_KEY_IN_PATH);
    for (const value of [password, url.password]) this.addSecret(value, 4);
    [url.username, url.password] = ["", ""];
    this.url = url;
  }

  addSecret(value: string, shortest = SHORTEST_HIDDEN): void {
    if (value.length >= shortest) this.#secrets.add(value).add(encodeURIComponent(value));
  }

  /** A text without this server's credentials. */
  readonly hide = (text: string): string => {
    const longestFirst = [...this.#secrets].sort((left, right) => right.length - left.length);
    return longestFirst.reduce((hidden, secret) => hidden.replaceAll(secret, "***"), text);
  };

  /** The same, and without anything else that is plainly a secret. */
  redact(text: string): string {
    return rulesWasm.call("redactText", this.hide(text));
  }
}
