// The log, the view and its filters, as the address has them.

import { signal } from "@preact/signals";
import { FRAGMENT_KEYS, type Subject } from "./subject";

const VIEWS = ["overview", "records", "runs", "missions", "playground", "open"] as const;
/** Browsers refuse to rewrite the URL as fast as a held key repeats, so after a burst the rewrites are spaced out. */
const BURST = { rewrites: 60, withinMs: 10_000 };
const REWRITE_INTERVAL_MS = 300;

export type View = (typeof VIEWS)[number];
export type Params = Record<string, string | undefined>;

export interface Route {
  subject: Subject;
  view: View;
  params: Params;
}

function parse(address: string): Route {
  const { hash, searchParams } = new URL(address, location.href);
  const [, name, query] = /^#\/(\w+)\??(.*)/.exec(hash) ?? [];
  const params: Params = Object.fromEntries(new URLSearchParams(query));
  const subject: Subject = { log: searchParams.get("log") ?? undefined };
  for (const key of FRAGMENT_KEYS) {
    subject[key] = params[key];
    delete params[key];
  }
  // A host's redirect may add its own log to an address that is for a file.
  if (subject.file) subject.log = undefined;
  return { subject, view: VIEWS.find((it) => it === name) ?? "overview", params };
}

function fragmentOf({ subject: { log: _, ...subject }, view, params }: Route): string {
  const given = Object.entries({ ...subject, ...params }).flatMap(([key, value]) => (value ? [[key, value]] : []));
  return `#/${view}${given.length > 0 ? `?${new URLSearchParams(given)}` : ""}`;
}

function addressOf(to: Route): string {
  const query = to.subject.log ? `?log=${encodeURIComponent(to.subject.log).replaceAll("%2F", "/")}` : "";
  return location.pathname + query + fragmentOf(to);
}

export const route = signal(parse(location.href));
let rewriting: ReturnType<typeof setTimeout> | undefined;
let rewrittenAt: number[] = [];

function cancelRewrite(): void {
  clearTimeout(rewriting);
  rewriting = undefined;
}

function rewrite(): void {
  cancelRewrite();
  rewrittenAt = [...rewrittenAt, Date.now()].slice(-BURST.rewrites);
  history.replaceState(null, "", addressOf(route.value));
}

/** The last change must be in the address before the page leaves it. */
function catchUp(): void {
  if (rewriting !== undefined) rewrite();
}

// A view scrolls itself to what is selected.
history.scrollRestoration = "manual";
for (const type of ["click", "blur", "beforeunload"]) addEventListener(type, catchUp, { capture: true });
addEventListener("popstate", () => {
  cancelRewrite();
  route.value = parse(location.href);
});

export function linkTo(view: View, params: Params = {}): string {
  return fragmentOf({ subject: route.value.subject, view, params });
}

/** Goes somewhere that Back returns from. */
export function go(view: View, params: Params = {}, subject = route.value.subject): void {
  catchUp();
  history.pushState(null, "", addressOf({ subject, view, params }));
  route.value = parse(location.href);
}

/** Changes some of the view's parameters, with no new step in the history. */
export function amend(changes: Params, subject = route.value.subject): void {
  const { view, params } = route.value;
  route.value = parse(addressOf({ subject, view, params: { ...params, ...changes } }));
  cancelRewrite();
  const isBusy = (rewrittenAt.at(-BURST.rewrites) ?? 0) > Date.now() - BURST.withinMs;
  const wait = (rewrittenAt.at(-1) ?? 0) + REWRITE_INTERVAL_MS - Date.now();
  if (isBusy && wait > 0) rewriting = setTimeout(rewrite, wait);
  else rewrite();
}
