// The view and its filters, kept in the URL's fragment, which a browser never sends to the host.

import { signal } from "@preact/signals";

const VIEWS = ["overview", "records", "runs", "missions", "playground", "open"] as const;
/** Browsers refuse to rewrite the URL as fast as a held key repeats. */
const REWRITE_INTERVAL_MS = 300;

export type View = (typeof VIEWS)[number];
export type Params = Record<string, string | undefined>;

function parse(hash: string): { view: View; params: Params } {
  const [, name, query] = /^#\/(\w+)\??(.*)/.exec(hash) ?? [];
  return {
    view: VIEWS.find((it) => it === name) ?? "overview",
    params: Object.fromEntries(new URLSearchParams(query)),
  };
}

export const route = signal(parse(location.hash));
let rewriting: ReturnType<typeof setTimeout> | undefined;
let rewrittenAt = 0;

addEventListener("popstate", () => {
  clearTimeout(rewriting);
  route.value = parse(location.hash);
});

export function linkTo(view: View, params: Params = {}): string {
  const query = new URLSearchParams(Object.entries(params).flatMap(([key, value]) => (value ? [[key, value]] : [])));
  return `#/${view}${query.size > 0 ? `?${query}` : ""}`;
}

/** Goes somewhere that Back returns from. */
export function go(view: View, params: Params = {}): void {
  clearTimeout(rewriting);
  history.pushState(null, "", linkTo(view, params));
  route.value = parse(location.hash);
}

/** Changes some of the view's parameters, with no new step in the history. */
export function amend(changes: Params): void {
  const { view, params } = route.value;
  const link = linkTo(view, { ...params, ...changes });
  route.value = parse(link);
  const rewrite = (): void => {
    rewrittenAt = Date.now();
    history.replaceState(null, "", link);
  };
  clearTimeout(rewriting);
  const wait = rewrittenAt + REWRITE_INTERVAL_MS - Date.now();
  if (wait > 0) rewriting = setTimeout(rewrite, wait);
  else rewrite();
}

/** The log that `?log=` names: a path on the page's own host. */
export function hostedLog(): string | null {
  return new URLSearchParams(location.search).get("log");
}

export function setHostedLog(path: string | undefined): void {
  const url = new URL(location.href);
  url.search = path ? `log=${encodeURIComponent(path).replaceAll("%2F", "/")}` : "";
  history.replaceState(null, "", url);
}
