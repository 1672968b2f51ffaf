// Reads the files that the page of a proof shows: those that changed, and those that its findings are in.

import type { Proof } from "../../generated/types.js";
import { holdsVariables } from "../../node/variables.js";
import type { VerifyHost } from "../../verify/types.js";
import { ask } from "../../verify/wasm.js";
import type { ShownFile } from "./shown-file.js";

const MAX_FILE_BYTES = 2_000_000;
const MAX_TOTAL_BYTES = 20_000_000;
const FILES_A_READ = 50;

type Listing = Map<string, string>;
type Contents = string | Uint8Array | undefined;
type Versions = { old: string; new: string };

/** The files that the proof says something about. */
function remarkedOn({ suspects = [], mentions = [], change, tests }: Proof): Set<string> {
  const judged = tests.filter((it) => it.finding || it.proven);
  const places = [...suspects, ...mentions, ...judged, ...(change?.functions ?? [])];
  return new Set(places.flatMap((it) => it.file ?? []));
}

/** A deleted file and an added one with the same contents are one that moved. */
function listFiles(base: Listing, head: Listing, remarked: Set<string>): ShownFile[] {
  const deleted = new Set([...base.keys()].filter((path) => !head.has(path)));
  const deletedByDigest = new Map(Array.from(deleted, (path) => [base.get(path), path]));
  const files: ShownFile[] = [];
  for (const [path, digest] of head) {
    const from = base.has(path) ? undefined : deletedByDigest.get(digest);
    if (from !== undefined && deleted.delete(from)) files.push({ path, status: "moved", from, lines: [] });
    else if (!base.has(path)) files.push({ path, status: "added", lines: [] });
    else if (base.get(path) !== digest) files.push({ path, status: "changed", lines: [] });
    else if (remarked.has(path)) files.push({ path, status: "unchanged", lines: [] });
  }
  for (const path of deleted) files.push({ path, status: "deleted", lines: [] });
  // They are read in this order, until there is no more room.
  return files.sort((one, other) => Number(remarked.has(other.path)) - Number(remarked.has(one.path)));
}

function textOf(contents: Contents): string {
  return typeof contents === "string" ? contents : new TextDecoder().decode(contents);
}

function omissionOf({ path, status }: ShownFile, versions: Contents[]): string | undefined {
  if (holdsVariables(path)) return "It may hold secrets, so its lines are left out.";
  const absentSides = status === "added" || status === "deleted" ? 1 : 0;
  if (versions.filter((it) => it === undefined).length > absentSides)
    return "It is a link, a submodule, or too large to read.";
  if (versions.some((it) => (it?.length ?? 0) > MAX_FILE_BYTES)) return "It is over 2 MB, so its lines are left out.";
  if (versions.some((it) => (typeof it === "string" ? it.includes("\0") : it?.includes(0))))
    return "It is binary, or text in UTF-16.";
  return undefined;
}

/** The texts of as many files as there is room for. Each other file is given its omission. */
async function readVersions(host: VerifyHost, files: ShownFile[]): Promise<Map<ShownFile, Versions>> {
  const texts = new Map<ShownFile, Versions>();
  let room = MAX_TOTAL_BYTES;
  let read = 0;
  for (; read < files.length && room > 0; read += FILES_A_READ) {
    const batch = files.slice(read, read + FILES_A_READ);
    const oldPaths = batch.map((it) => it.from ?? it.path);
    const newPaths = batch.map((it) => it.path);
    const [olds, news] = [await host.readFiles("base", oldPaths), await host.readFiles("head", newPaths)];
    for (const [at, file] of batch.entries()) {
      const omission = omissionOf(file, [olds[at], news[at]]);
      if (omission !== undefined) {
        file.omission = omission;
        continue;
      }
      const versions = { old: textOf(olds[at]), new: textOf(news[at]) };
      texts.set(file, versions);
      room -= versions.old.length + versions.new.length;
    }
  }
  for (const file of files.slice(read)) file.omission = "The change is over 20 MB, so these lines are left out.";
  return texts;
}

/** Makes one file of a deleted and an added one that are mostly the same. It gives the paths that were moved from. */
async function joinEditedMoves(texts: Map<ShownFile, Versions>): Promise<Set<string>> {
  const deleted = [...texts].filter(([file]) => file.status === "deleted");
  const added = [...texts].filter(([file]) => file.status === "added");
  const unmatched = { deleted: deleted.map(([, text]) => text.old), added: added.map(([, text]) => text.new) };
  const origins = new Set<string>();
  for (const [from, to] of await ask<[number, number][]>("movesAmong", unmatched)) {
    const [origin, originText] = deleted[from] as [ShownFile, Versions];
    const [file, text] = added[to] as [ShownFile, Versions];
    Object.assign(file, { status: "moved", from: origin.path });
    text.old = originText.old;
    texts.delete(origin);
    origins.add(origin.path);
  }
  return origins;
}

export async function readShownFiles(host: VerifyHost, proof: Proof): Promise<ShownFile[]> {
  const base = new Map(Object.entries(await host.listFiles("base")));
  const head = new Map(Object.entries(await host.listFiles("head")));
  const files = listFiles(base, head, remarkedOn(proof));
  const texts = await readVersions(host, files);
  const origins = await joinEditedMoves(texts);
  for (const [file, versions] of texts) {
    file.lines = await ask("linesOf", { ...versions, variables: host.variables ?? [] });
  }
  return files.filter((file) => !origins.has(file.path));
}
