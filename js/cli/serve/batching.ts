// When a copy dies, all its clients come to another at once. Their reads of single rows then share a few statements.

import { type ApprovalStore, offers } from "../../approval/store/store.js";

/** The calls of one turn of the event loop go together. A batch starts after them all, so none gets a stale answer. */
function inBatches<Answer>(read: (ids: string[]) => Promise<Answer[]>): (id: string) => Promise<Answer> {
  let batch: { ids: Map<string, number>; answers: Promise<Answer[]> } | undefined;
  return async (id) => {
    if (batch === undefined) {
      const ids = new Map<string, number>();
      const answers = new Promise(setImmediate).then(() => {
        batch = undefined;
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
