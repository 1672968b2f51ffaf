import { DurableObject } from "cloudflare:workers";
import { createSqliteStore } from "gatewright/sql";

/** An approval store in a Durable Object's own SQLite. */
export class Approvals extends DurableObject {
  #store = createSqliteStore(this.ctx.storage.sql);

  use(method, argument) {
    return this.#store[method](argument);
  }
}

/** The same store, for any Worker to use through a stub. */
export function storeOf(stub) {
  const methods = ["get", "getMany", "getRevision", "put", "listOpen", "listDue", "history", "prune"];
  return Object.fromEntries(methods.map((method) => [method, (argument) => stub.use(method, argument)]));
}
