// Requests to the handler, and what they say of the connection.

import { signal } from "@preact/signals";
import { exactJson, parseExact } from "../../../js/exact-json";
import type { Acted, Action, Listing, Showing, SignInWays } from "../../../js/inbox/wire";
import { forgetKept } from "./kept";

const PATIENCE_MS = 20_000;
export const POLL_MS = 1000;

/** Why the handler can't be reached, if it can't. */
export const outage = signal<string | undefined>(undefined);
export const approver = signal<Pick<Listing, "approver" | "groups" | "canSignOut"> | undefined>(undefined);
/** Present while a team's server doesn't know who this is. */
export const signInWays = signal<SignInWays | undefined>(undefined);
/** The handler's clock, to the second. */
export const now = signal(Date.now());
let skew = 0;
setInterval(() => {
  now.value = Date.now() + skew;
}, 1000);

function lost(why: string): never {
  outage.value = why;
  throw new Error(why);
}

async function send<T>(query: Record<string, string | undefined>, action?: object, route = ""): Promise<T> {
  const url = new URL(route, location.href);
  for (const [key, value] of Object.entries(query)) if (value) url.searchParams.set(key, value);
  const response = await fetch(url, {
    ...(action && { method: "POST", body: exactJson(action) }),
    headers: { "content-type": "application/json", "x-gatewright-inbox": "1" },
    redirect: "manual",
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => lost("The connection is lost"));
  const body = await response
    .text()
    .then(parseExact)
    .catch(() => undefined);
  if (body?.signIn) signInWays.value = body.signIn;
  else if (response.status === 401 || response.type === "opaqueredirect") lost("You are no longer signed in");
  if (body === undefined) lost(`The server answered ${response.status}`);
  outage.value = undefined;
  if (response.ok) return body;
  throw Object.assign(new Error(body.message), { code: body.code });
}

export async function list(inbox: "asks" | "calls", query: Record<string, string | undefined>): Promise<Listing> {
  const listing = await send<Listing>({ inbox, ...query });
  [approver.value, skew] = [listing, listing.now - Date.now()];
  return listing;
}

export const show = (id: string, stamp?: string): Promise<Showing> => send({ inbox: "call", id, stamp });

export const act = (action: Action): Promise<Acted> => send({ inbox: "act" }, action);

export async function signIn(token: string): Promise<void> {
  await send({}, { token }, "sign-in");
  signInWays.value = undefined;
}

/** The page starts afresh, so that nothing of this person's is left in it. */
export async function signOut(): Promise<void> {
  await send({}, {}, "sign-out");
  forgetKept();
  location.reload();
}

export const pause = (ms: number): Promise<void> => new Promise((resume) => setTimeout(resume, ms));
