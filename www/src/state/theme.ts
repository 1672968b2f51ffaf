import { effect, signal } from "@preact/signals";

const KEY = "gatewright-theme";
const system = matchMedia("(prefers-color-scheme: dark)");

/** A browser that is told to keep nothing throws at the mention of its storage. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

function wantsDark(): boolean {
  const chosen = withStorage((it) => it.getItem(KEY));
  return chosen ? chosen === "dark" : system.matches;
}

/** Follows the system, until the header's button says otherwise. */
export const isDark = signal(wantsDark());

export function toggleTheme(): void {
  isDark.value = !isDark.value;
  withStorage((it) =>
    isDark.value === system.matches ? it.removeItem(KEY) : it.setItem(KEY, isDark.value ? "dark" : "light"),
  );
}

system.addEventListener("change", () => {
  isDark.value = wantsDark();
});

effect(() => {
  document.documentElement.dataset.theme = isDark.value ? "dark" : "light";
});
