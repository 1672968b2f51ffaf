import { messageOf } from "../../errors.js";
import { type ApprovalRow, type ApprovalStore, readStore } from "./store.js";

const RACERS = 16;

function randomKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) => byte.toString(16).padStart(2, "0")).join("");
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
