// A merge commit's lines, as the pull request's own head numbers them. That is where GitHub puts annotations.

import type { Proof } from "../../generated/types.js";
import type { Git } from "../../node/verify/git/git.js";

const HUNK = /^@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))? @@/gm;

function shifted(line: number, diff: string): number {
  const hunks = Array.from(diff.matchAll(HUNK), ([, start, gone = "1", come = "1"]) => ({
    start: Number(start),
    gone: Number(gone),
    come: Number(come),
  }));
  // A hunk that only adds lines comes after its start.
  const above = hunks.filter(({ start, gone }) => start + Math.max(gone, 1) <= line);
  return Math.max(
    1,
    above.reduce((sum, it) => sum + it.come - it.gone, line),
  );
}

/** A copy to show, and not to keep. */
export async function withLinesOf(head: string, proof: Proof, git: Git): Promise<Proof> {
  const copy = structuredClone(proof);
  const differing = new Set((await git.ask(["diff-tree", "-r", "--name-only", "-z", proof.head, head]))?.split("\0"));
  const diffs = new Map<string, string>();
  const places = [copy.tests, copy.suspects ?? [], copy.mentions ?? [], copy.change?.functions ?? []].flat();
  for (const place of places as { file?: string; line?: number }[]) {
    const { file, line } = place;
    if (file === undefined || line === undefined || !differing.has(file)) continue;
    if (!diffs.has(file))
      diffs.set(file, await git.text(["diff-tree", "-U0", proof.head, head, "--", `:(literal)${file}`]));
    place.line = shifted(line, diffs.get(file) ?? "");
  }
  return copy;
}
