// Which request an approval was handed to. The row is written once, so only that request is ever told "allowed".

import { digestArgs } from "../gate/call.js";
import type { CallStory } from "../gate/types.js";
import type { ApprovalStore } from "../store/store.js";
import { keyOf } from "../wasm.js";
import { changeRow } from "./rows.js";

const VERSION = 1;

/** Whether this ticket has the call, now or from an earlier try. */
export async function takeCall(store: ApprovalStore, { id, runId }: CallStory, ticket: string): Promise<boolean> {
  let holder = ticket;
  await changeRow<{ ticket: string }>(store, digestArgs({ handed: id }) as string, VERSION, (row) => {
    holder = row === undefined ? ticket : row.ticket;
    return row === undefined ? { run: keyOf(runId), kind: "ticket", body: { ticket } } : undefined;
  });
  return holder === ticket;
}
