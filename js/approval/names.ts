// Names as a reader, or a lenient program, takes them. The runtime has Unicode's tables, which the wasm is spared.

const UNSEEN = /[\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\u2800\ufffc\u{1d159}]/gu;

/** A name with its case, its spacing, its hidden characters and its Unicode form taken out. */
export function foldName(name: string): string {
  // Lower case comes first for ẞ, and upper case then joins ß to ss and ς to σ.
  return name.normalize("NFKD").replace(UNSEEN, "").toLowerCase().toUpperCase().toLowerCase().normalize("NFKC");
}

/** A tool's name as the core's rules take it. */
export function toolName(tool: string): { written: string; folded: string } {
  const written = tool.toWellFormed();
  return { written, folded: foldName(written) };
}
