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

/** A character that would hide, pass for a space, or reorder the text around it. */
export const HIDDEN = /(?! )[\p{Cc}\p{Cf}\p{Cs}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/u;

/** Spells those out. */
export function visible(text: string): string {
  return text.replace(new RegExp(HIDDEN, "gu"), (character) => {
    const hex = (character.codePointAt(0) ?? 0).toString(16).padStart(4, "0");
    return hex.length > 4 ? `\\u{${hex}}` : `\\u${hex}`;
  });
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
