// Carries a change over to another tree. Git's own merge needs a newer git for this, and runs the repository's drivers.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { differences } from "./sides.js";
import { type Entry, isSame, removalOf, type Store } from "./snapshot.js";

type Winner = "ours" | "theirs";
type Versions = [ours: Entry | undefined, shared: Entry | undefined, theirs: Entry | undefined];

async function mergedText(store: Store, versions: Versions, winner: Winner): Promise<Buffer | undefined> {
  const texts = await store.read(versions);
  if (texts.includes(undefined)) return undefined;
  const folder = mkdtempSync(join(tmpdir(), "gatewright-merge-"));
  try {
    const files = texts.map((_, index) => join(folder, String(index)));
    for (const [index, file] of files.entries()) writeFileSync(file, texts[index] ?? "");
    // It refuses binary files.
    return await store
      .git()
      .bytes(["merge-file", "--stdout", `--${winner}`, ...files])
      .catch(() => undefined);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** `tree`, with the change from one revision to another. `winner` has its way where both change the same lines. */
export async function withChange(
  store: Store,
  tree: string,
  from: string,
  to: string,
  winner: Winner,
): Promise<string> {
  const [ours, shared, theirs] = await Promise.all([store.snapshot(tree), store.snapshot(from), store.snapshot(to)]);
  const edits: Entry[] = [];
  for (const path of differences(shared, theirs)) {
    const versions: Versions = [ours.entries.get(path), shared.entries.get(path), theirs.entries.get(path)];
    const [own, old, wanted] = versions;
    if (isSame(own, wanted)) continue;
    const text = isSame(own, old) ? undefined : await mergedText(store, versions, winner);
    if (text !== undefined) edits.push(await store.add(path, text, wanted?.mode));
    else if (isSame(own, old) || winner === "theirs") edits.push(wanted ?? removalOf(path, old));
  }
  return edits.length > 0 ? store.edit(tree, edits) : tree;
}
