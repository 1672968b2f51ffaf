// What the address asks the page to show.

import { signal } from "@preact/signals";

const VIEWS = ["", "#waiting", "#history"];
const KEPT_LINK = "gatewright-inbox-link";

/** A provider's sign-in brings back only a whole id. Any other link would end at the oldest ask. */
export function keepLink(): void {
  try {
    sessionStorage.setItem(KEPT_LINK, location.hash);
  } catch {
    // Storage is off.
  }
}

function restoreLink(): void {
  try {
    const kept = sessionStorage.getItem(KEPT_LINK);
    sessionStorage.removeItem(KEPT_LINK);
    if (kept && location.hash === "") history.replaceState(null, "", kept);
  } catch {
    // Storage is off.
  }
}

restoreLink();
export const hash = signal(location.hash);
addEventListener("hashchange", () => {
  hash.value = location.hash;
});

/** What a link gives as a call's id. Whatever names no view counts, so that a mangled link can't pass for the list. */
export function askIn(fragment: string): string | undefined {
  return VIEWS.includes(fragment) ? undefined : fragment.replace(/^#ask=/, "").toLowerCase();
}
