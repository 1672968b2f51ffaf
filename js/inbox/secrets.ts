// A store holds an open ask and an approved edit whole, since they are what runs. Whatever outlasts the ask must not.

import type { CallStory, PendingAsk } from "gatewright";
import { maskedLike } from "./masked-edit.js";
import { versionOf } from "./versions.js";

/** `withoutSecrets`. It is passed in, since the handler reaches the core by the package's name and the server doesn't. */
export type Mask = (args: unknown) => unknown;

/** It masks a secret that the approver typed, too. A gate that keeps the original's secrets has its edit left alone. */
export function withoutEditSecrets(story: CallStory, mask: Mask): CallStory {
  const { record } = story;
  if (record?.approvedArgs === undefined) return story;
  const keepsSecrets = record.args !== undefined && versionOf(mask(record.args)) !== versionOf(record.args);
  const edit = keepsSecrets ? record.approvedArgs : mask(record.approvedArgs);
  return { ...story, record: { ...record, approvedArgs: maskedLike(record.args, edit) } };
}

export function withoutAskSecrets(ask: PendingAsk, mask: Mask): PendingAsk {
  const votes = ask.approvedBy?.map((it) => (it.args === undefined ? it : { ...it, args: mask(it.args) }));
  return { ...ask, args: mask(ask.args), ...(votes && { approvedBy: votes }) };
}
