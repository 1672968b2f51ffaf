// Text from a log or a model, as a person can safely read it.

/** A character that would hide, pass for a space, or reorder the text around it. */
export const HIDDEN = /(?! )[\p{Cc}\p{Cf}\p{Cs}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/u;

function spelling(character: string): string {
  const hex = (character.codePointAt(0) ?? 0).toString(16).padStart(4, "0");
  return hex.length > 4 ? `\\u{${hex}}` : `\\u${hex}`;
}

/** Spells out each hidden character, for a person who must know exactly what a text holds. */
export function visible(text: string): string {
  return text.replace(new RegExp(HIDDEN, "gu"), spelling);
}

/** Escapes only what could move the cursor, restyle the screen or reorder the line. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, spelling);
}

/** As `printable`, but lines and tabs stay. */
export function printableLines(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(/[^\n\t]+/g, printable);
}
