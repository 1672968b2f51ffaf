// The rows that a desk or a proxy keeps in a gate's store. A gate passes over a row that has a `kind`.

import type { Awaitable } from "../../arguments.js";
import { codedError } from "../../errors.js";
import { guarded } from "../gate/rows.js";
import { type ApprovalStore, getEach } from "../store/store.js";

interface Change<Body> {
  /** The key of the run that it belongs to, or else empty. */
  run: string;
  kind: string;
  body: Body;
}

const MAX_ATTEMPTS = 50;

function known<Body extends { v: number }>(
  body: Body | undefined,
  id: string,
  newestVersion: number,
): Body | undefined {
  if (body === undefined || (Number.isInteger(body?.v) && body.v >= 1 && body.v <= newestVersion)) return body;
  throw codedError("store_failed", `a row has format version ${body?.v}, which this release can't read (row ${id})`);
}

/** A row's body, if there is one, and its revision. */
export async function readRow<Body>(
  store: ApprovalStore,
  id: string,
  newestVersion: number,
): Promise<[Body | undefined, number]> {
  const [body, revision] = await guarded(
    () => store.get(id),
    (row) => [row && JSON.parse(row.body), row?.revision ?? 0],
  );
  return [known(body, id, newestVersion), revision];
}

/** The bodies of several rows, in one trip if the store can do that. */
export async function readRows<Body>(
  store: ApprovalStore,
  ids: string[],
  newestVersion: number,
): Promise<(Body | undefined)[]> {
  const bodies = await guarded(
    () => getEach(store, ids),
    (rows) => rows.map((row) => row && JSON.parse(row.body)),
  );
  return ids.map((id, at) => known(bodies[at], id, newestVersion));
}

/** Writes what `change` makes of a row, if anything. It starts again if another process writes first. */
export async function changeRow<Body>(
  store: ApprovalStore,
  id: string,
  version: number,
  change: (body: Body | undefined) => Awaitable<Change<Body> | undefined>,
): Promise<void> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const [found, revision] = await readRow<Body>(store, id, version);
    const next = await change(found);
    if (next === undefined) return;
    const body = JSON.stringify({ v: version, kind: next.kind, ...next.body });
    const row = { id, run: next.run, revision: revision + 1, open: false, expiresAt: null, body };
    if (await guarded(() => store.put(row), Boolean)) return;
  }
  throw codedError("store_failed", `the approval store refused ${MAX_ATTEMPTS} writes in a row`);
}
