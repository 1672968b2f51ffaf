import { DurableObject } from "cloudflare:workers";
import { createSqliteStore } from "gatewright/sql";

/** An approval store in a Durable Object's own SQLite. Its stub is a store too, for any Worker to use. */
export class Approvals extends DurableObject {
  #store = createSqliteStore({
    prepare: (sql) => ({ all: (...values) => this.ctx.storage.sql.exec(sql, ...values).toArray() }),
  });

  get(id) {
    return this.#store.get(id);
  }

  put(row) {
    return this.#store.put(row);
  }

  listOpen(filter) {
    return this.#store.listOpen(filter);
  }
}

/** A stub seems to have every method, so name only those that it really has. */
export function storeOf(stub) {
  return { get: (id) => stub.get(id), put: (row) => stub.put(row), listOpen: (filter) => stub.listOpen(filter) };
}
