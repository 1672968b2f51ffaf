// The places in a call's arguments.

import { diffArrays } from "diff";
import { hasMembers, versionOf } from "../../../../js/inbox/versions";

export type Path = (string | number)[];

/** One side is absent where a member was added or removed. */
export interface Change {
  path: Path;
  before?: unknown;
  after?: unknown;
}

const MOST_MOVED_ITEMS = 500;

/** As in `edits[0].oldText`. A key that could be misread is quoted. */
export function nameOf(path: Path): string {
  const steps = path.map((step) =>
    /^[A-Za-z_$][\w$-]*$/.test(String(step)) ? `.${step}` : `[${JSON.stringify(step)}]`,
  );
  return steps.join("").replace(/^\./, "") || "arguments";
}

function membersOf(value: unknown): [string | number, unknown][] {
  if (Array.isArray(value)) return [...value.entries()];
  return hasMembers(value) ? Object.entries(value) : [];
}

/** Each value that has no members, with its place. */
export function leavesOf(value: unknown, path: Path = []): [Path, unknown][] {
  const members = membersOf(value);
  return members.length === 0 ? [[path, value]] : members.flatMap(([key, it]) => leavesOf(it, [...path, key]));
}

export function mapLeaves(value: unknown, change: (leaf: unknown, path: Path) => unknown, path: Path = []): unknown {
  const members = membersOf(value).map(([key, it]) => [key, mapLeaves(it, change, [...path, key])] as const);
  if (members.length === 0) return change(value, path);
  return Array.isArray(value) ? members.map(([, item]) => item) : Object.fromEntries(members);
}

/** Items are lined up first, so that one which was removed doesn't make a change of each that follows it. */
function changesInList(before: unknown[], after: unknown[], path: Path): Change[] | undefined {
  const runs = diffArrays(before.map(versionOf), after.map(versionOf), { maxEditLength: MOST_MOVED_ITEMS });
  let [oldAt, newAt] = [0, 0];
  return runs?.flatMap(({ added, removed, count }) => {
    const [start, items] = removed ? [oldAt, before] : [newAt, after];
    if (!added) oldAt += count;
    if (!removed) newAt += count;
    if (!added && !removed) return [];
    const side = removed ? "before" : "after";
    return items.slice(start, start + count).map((item, at) => ({ path: [...path, start + at], [side]: item }));
  });
}

export function changesOf(before: unknown, after: unknown, path: Path = []): Change[] {
  if (!hasMembers(before) || !hasMembers(after) || Array.isArray(before) !== Array.isArray(after)) {
    return versionOf(before) === versionOf(after) ? [] : [{ path, before, after }];
  }
  if (Array.isArray(before) && Array.isArray(after) && before.length !== after.length) {
    return changesInList(before, after, path) ?? [{ path, before, after }];
  }
  const [was, is] = [new Map(membersOf(before)), new Map(membersOf(after))];
  const keys = new Set([...was.keys(), ...is.keys()]);
  return [...keys].flatMap((key) => changesOf(was.get(key), is.get(key), [...path, key]));
}
