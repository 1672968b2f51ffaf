import { effect, signal } from "@preact/signals";

const system = matchMedia("(prefers-color-scheme: dark)");

/** Follows the system, until the header's button says otherwise. */
export const isDark = signal(system.matches);

system.addEventListener("change", () => {
  isDark.value = system.matches;
});

effect(() => {
  document.documentElement.dataset.theme = isDark.value ? "dark" : "light";
});
