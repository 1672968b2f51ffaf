import { HIDDEN, visible } from "../../js/printable";

export { HIDDEN, visible };

export function formatCount(count: number): string {
  return count.toLocaleString("en");
}

export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${count === 1 ? noun : `${noun}s`}`;
}

export function formatBytes(bytes: number): string {
  if (bytes < 1e3) return counted(bytes, "byte");
  const [size, unit] = bytes < 1e6 ? [1e3, "kB"] : bytes < 1e9 ? [1e6, "MB"] : [1e9, "GB"];
  return `${(bytes / size).toFixed(1)} ${unit}`;
}

/** As `visible`, but lines and tabs stay. */
export function visibleLines(text: string): string {
  return text.replace(/[^\n\t]+/g, visible);
}

export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

/** A time in UTC, as logs keep it. Empty for anything that isn't one. */
export function formatTime(ms: number | undefined): string {
  const iso: string | null = ms === undefined ? null : new Date(ms).toJSON();
  return iso?.replace("T", " ").replace(/\.\d+Z$/, " UTC") ?? "";
}
