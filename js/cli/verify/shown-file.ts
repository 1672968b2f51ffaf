// What the page of a proof is given of each file. The page's own source, in www/src/proof, reads this type too.

/** It mirrors `LineKind` in src/verify/change/lines.rs. */
export type LineKind = "same" | "removed" | "added";

export interface ShownFile {
  path: string;
  /** An `unchanged` file is there for a test that it declares. */
  status: "added" | "deleted" | "changed" | "moved" | "unchanged";
  /** Where a moved file was. */
  from?: string;
  /** Both versions, each line with its line break. */
  lines: [LineKind, string][];
  /** Why it has no lines. */
  omission?: string;
}
