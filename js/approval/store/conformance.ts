import { messageOf } from "../../errors.js";
import { randomHex } from "../../random.js";
import { type ApprovalRow, type ApprovalStore, offers, type PlacedRow, readStore } from "./store.js";

const RACERS = 16;

function randomKey(): string {
  return randomHex(32);
}

function newRow(changes: Partial<ApprovalRow> = {}): ApprovalRow {
  return { id: randomKey(), run: randomKey(), revision: 1, open: false, expiresAt: null, body: "{}", ...changes };
}

function expectSame(actual: unknown, expected: unknown): void {
  const members = Object.keys(newRow());
  const [got, wanted] = [actual, expected].map((value) => JSON.stringify(value ?? null, members));
  if (got !== wanted) throw new Error(`expected ${wanted?.slice(0, 400)}, but got ${got?.slice(0, 400)}`);
}

async function expectOneWinner(store: ApprovalStore, row: ApprovalRow): Promise<void> {
  const rivals = Array.from({ length: RACERS }, (_, index) => ({ ...row, body: `[${index}]` }));
  const results = await Promise.all(rivals.map((rival) => store.put(rival)));
  const winners = rivals.filter((_, index) => results[index]);
  expectSame(winners.length, 1);
  expectSame(await store.get(row.id), winners[0]);
}

/** Puts three calls of a new run, made in this order. */
async function putCalls(store: ApprovalStore, open: boolean): Promise<ApprovalRow[]> {
  const [run, status] = [randomKey(), open ? "pending" : "denied"];
  const body = (order: number): string => JSON.stringify({ v: 2, status, order, record: { tool: "tool" } });
  const rows = [9, 10, 11].map((order) => newRow({ run, open, body: body(order) }));
  for (const row of rows.toReversed()) await store.put(row);
  return rows;
}

const RULES: Record<string, (store: ApprovalStore) => Promise<void>> = {
  async "get finds nothing for an unknown id"(store) {
    expectSame(await store.get(randomKey()), undefined);
  },
  async "a row comes back exactly as it was put"(store) {
    const body = `{"z": "'; -- é😀\\u0000\\ud800",  "a": 1.0, "long": "${"x".repeat(200_000)}"}`;
    for (const row of [newRow({ body, expiresAt: 1_766_000_000_000.5 }), newRow({ run: "" })]) {
      expectSame(await store.put(row), true);
      expectSame(await store.get(row.id), row);
    }
  },
  async "put writes only over the revision before its own"(store) {
    const row = newRow();
    const results = [];
    for (const [step, revision] of [2, 1, 1, 3, 2, 2, 1].entries()) {
      results.push(await store.put({ ...row, revision, body: `[${step}]` }));
    }
    expectSame(results, [false, true, false, false, true, false, false]);
    expectSame(await store.get(row.id), { ...row, revision: 2, body: "[4]" });
  },
  async "of puts that race, exactly one wins"(store) {
    const row = newRow();
    await expectOneWinner(store, row);
    await expectOneWinner(store, { ...row, revision: 2 });
  },
  async "listOpen gives the open rows that fit its filter"(store) {
    const run = randomKey();
    const [never, early, late] = [null, 9, 10].map((expiresAt) => newRow({ run, open: true, expiresAt }));
    const other = newRow({ open: true, expiresAt: 0 });
    const open = [never, early, late, other] as ApprovalRow[];
    const all = [...open, newRow({ run, expiresAt: 1 })];
    const listed = async (filter: object): Promise<unknown[]> => {
      const rows = await store.listOpen(filter);
      return all.flatMap(({ id }) => rows.filter((row) => row.id === id));
    };
    try {
      for (const row of all) await store.put(row);
      expectSame(await listed({}), open);
      expectSame(await listed({ run }), [never, early, late]);
      expectSame(await listed({ expiresBefore: 10 }), [early, other]);
      expectSame(await listed({ run, expiresBefore: 10 }), [early]);
    } finally {
      for (const row of open) await store.put({ ...row, revision: 2, open: false });
    }
    expectSame(await listed({}), []);
  },
  async "forgetRun, if there is one, deletes only that run's calls, and for good"(store) {
    if (store.forgetRun === undefined) return;
    const call = newRow();
    const rows = [call, newRow({ id: call.run, run: "" }), newRow()];
    for (const row of rows) await store.put(row);
    await store.forgetRun(call.run);
    expectSame(await store.put(call), false);
    expectSame(await Promise.all(rows.map(({ id }) => store.get(id))), [undefined, ...rows.slice(1)]);
  },
  async "listOpen, if it pages, goes on after a place"(store) {
    const rows = await putCalls(store, true);
    const filter = { run: rows[0]?.run as string, limit: 2 };
    try {
      const page = (await store.listOpen(filter)) as PlacedRow[];
      if (page[1]?.order === undefined) return;
      const after = { order: page[1].order, id: page[1].id };
      expectSame([...page, ...(await store.listOpen({ ...filter, after }))], rows);
    } finally {
      for (const row of rows) await store.put({ ...row, revision: 2, open: false });
    }
  },
  async "getMany, if there is one, answers for each id, and put then honours unlessClosed"(store) {
    if (!offers(store, "getMany")) return;
    const call = newRow();
    expectSame(await store.put({ ...call, unlessClosed: true }), true);
    expectSame(await store.getMany([call.run, call.id]), [undefined, call]);
    await store.put(newRow({ id: call.run, run: "" }));
    for (const row of [newRow({ run: call.run }), { ...call, revision: 2 }]) {
      expectSame(await store.put({ ...row, unlessClosed: true }), false);
    }
    expectSame(await store.put({ ...call, revision: 2 }), true);
  },
  async "getRevision, if there is one, gives the revision"(store) {
    if (!offers(store, "getRevision")) return;
    const row = newRow();
    expectSame(await store.getRevision(row.id), undefined);
    for (const revision of [1, 2]) await store.put({ ...row, revision });
    expectSame(await store.getRevision(row.id), 2);
  },
  async "history, if there is one, pages a run's calls from the latest"(store) {
    if (!offers(store, "history")) return;
    const [first, second, third] = await putCalls(store, false);
    const query = { run: first?.run, tool: "tool", statuses: ["denied"], limit: 2 };
    const page = await store.history(query);
    expectSame(page, [third, second]);
    expectSame(await store.history({ ...query, before: page[1] }), [first]);
    expectSame(await store.history({ ...query, since: 11 }), [third]);
  },
  async "listDue, if there is one, pages the rows of runs that are due and not open"(store) {
    if (!offers(store, "listDue")) return;
    const due = [3.25, 3.5].map((expiresAt) => newRow({ expiresAt }));
    const rows = [...due, newRow({ expiresAt: 4 }), newRow({ run: "", expiresAt: 3.5 })];
    try {
      for (const row of rows) await store.put(row);
      const [first] = await store.listDue({ expiresBefore: 4, limit: 1, after: { order: 3, id: "" } });
      expectSame([first, ...(await store.listDue({ expiresBefore: 4, limit: 9, after: first }))], due);
    } finally {
      for (const row of rows) await store.put({ ...row, revision: 2, expiresAt: null });
    }
  },
  async "prune, if there is one, keeps markers, and the calls of runs that weren't closed by then"(store) {
    if (!offers(store, "prune")) return;
    const marker = newRow({ run: "", expiresAt: 2 });
    const rows = [newRow({ run: marker.id }), newRow(), marker, newRow({ run: "", expiresAt: 0 })];
    for (const row of rows) await store.put(row);
    await store.prune(2);
    expectSame(await Promise.all(rows.map(({ id }) => store.get(id))), rows);
  },
};

/** The conformance suite for a store: a sentence for each rule that it breaks. It leaves rows behind, so use a scratch one. */
export async function checkApprovalStore(store: ApprovalStore): Promise<string[]> {
  readStore(store, "store");
  const broken: string[] = [];
  for (const [rule, check] of Object.entries(RULES)) {
    await check(store).catch((error: unknown) => broken.push(`${rule}: ${messageOf(error)}`));
  }
  return broken;
}
