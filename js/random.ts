// Names that must differ, but needn't be secret.

/** A Temporal workflow has no `crypto`. Its `Math.random` is seeded for each run, and replays. */
export function randomHex(bytes: number): string {
  const drawn =
    typeof crypto === "undefined"
      ? Uint8Array.from({ length: bytes }, () => Math.random() * 256)
      : crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(drawn, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function randomUuid(): string {
  return randomHex(16).replace(/(.{8})(.{4}).(.{3}).(.{3})/, "$1-$2-4$3-8$4-");
}
