// When a copy dies, all its clients come to another at once. Their reads of single rows then share a few statements.

import { type ApprovalStore, offers } from "../../approval/store/store.js";
import { pause } from "../../waiting.js";

/** An idle server reads at once, and a busy one no more often than this. */
const GAP_MS = 10;

/** A batch starts after each of its calls was made, so none gets a stale answer. */
function inBatches<Answer>(read: (ids: string[]) => Promise<Answer[]>): (id: string) => Promise<Answer> {
  let batch: { ids: Map<string, number>; answers: Promise<Answer[]> } | undefined;
  let startedAt = -Infinity;
  return async (id) => {
    if (batch === undefined) {
      const ids = new Map<string, number>();
      const restMs = startedAt + GAP_MS - performance.now();
      const answers = (restMs > 0 ? pause(restMs) : Promise.resolve()).then(() => {
        [batch, startedAt] = [undefined, performance.now()];
        return read([...ids.keys()]);
      });
      batch = { ids, answers };
    }
    const { ids, answers } = batch;
    if (!ids.has(id)) ids.set(id, ids.size);
    return (await answers)[ids.get(id) as number] as Answer;
  };
}

export function withBatchedReads(store: ApprovalStore): ApprovalStore {
  if (!offers(store, "getMany") || !offers(store, "getRevision")) return store;
  return {
    ...store,
    get: inBatches(async (ids) => store.getMany(ids)),
    getMany: (ids) => store.getMany(ids),
    getRevision: inBatches((ids) => Promise.all(ids.map((id) => store.getRevision(id)))),
  };
}
