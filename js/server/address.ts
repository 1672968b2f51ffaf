// Where tokens may be sent. A hook loads this before each tool, so it imports next to nothing.

import { argumentError } from "../errors.js";

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
}

/** An `https` URL, or an `http` one on loopback. An error doesn't quote it, since it may hold a password. */
export function readSafeUrl(given: unknown, name: string): URL {
  const url = typeof given === "string" && URL.canParse(given) ? new URL(given) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search || url.hash) {
    throw argumentError(`${name} must be an https:// URL, with no user, query or fragment`);
  }
  if (url.protocol === "https:" || isLoopback(url.hostname)) return url;
  throw argumentError(`${name} must be https://, since tokens would cross the network in the clear`);
}

/** Where notices go. A receiver may take its key in the query. */
export function readReceiverUrl(given: unknown, name: string): URL {
  const [start] = typeof given === "string" ? given.split("?") : [];
  readSafeUrl(start, name);
  return new URL(given as string);
}

/** A server's address. It ends in a slash, so that its routes are below it. */
export function readServerUrl(given: unknown, name: string): URL {
  const url = readSafeUrl(given, name);
  if (!url.pathname.endsWith("/")) url.pathname += "/";
  return url;
}
