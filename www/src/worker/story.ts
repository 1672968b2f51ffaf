// What a log knows of a call besides its outcome. A record, an export and a row of the table each keep it elsewhere.

import { placeIn } from "../../../js/inbox/context";
import type { Verdict } from "../model";
import type { Entry } from "./log";
import { items, member } from "./members";

export function isCall({ profile: { type } }: Entry): boolean {
  return type === "gateOutcome" || type === "openAsk";
}

/** The members of the object that holds the outcome, of the value around that, and of its trail. */
export function storyOf({ profile: { at, type }, value }: Entry): object {
  if (type !== "gateOutcome" || !at?.includes(".")) return Object(value);
  return { ...Object(value), ...Object(member(value, "trail")), ...Object(member(value, at.replace(/\.[^.]*$/, ""))) };
}

/** The server or the coding agent that a call was for, if it says. */
export function serverOf(entry: Entry): ReturnType<typeof placeIn> {
  return placeIn(member(storyOf(entry), "context"));
}

/** What became of an approval, by its status. */
const SEQUELS = new Map<unknown, [sentence: string, verdict: Verdict]>([
  ["approved", ["It had not run yet.", { tone: "neutral", label: "Not run yet" }]],
  ["claimed", ["It started, and no end is on record.", { tone: "unproven", label: "Started" }]],
  ["succeeded", ["It ran.", { tone: "good", label: "Succeeded" }]],
  ["failed", ["It ran, and failed.", { tone: "bad", label: "Failed" }]],
  ["unconfirmed", ["It was let through, and nothing said how it ended.", { tone: "unproven", label: "Unconfirmed" }]],
  ["expired", ["The approval ran out unused.", { tone: "neutral", label: "Expired" }]],
  ["revoked", ["The approval was revoked, and it didn't run.", { tone: "bad", label: "Revoked" }]],
]);

/** A call's status where the log has it, and otherwise its disposition. */
export function outcomeOf(entry: Entry): string {
  const { type, disposition = "unknown" } = entry.profile;
  const story = storyOf(entry);
  const status = member(story, "status");
  // Another program's `status` may mean anything.
  const isOurs = disposition === "allowed" && member(story, "argsDigest") !== undefined && SEQUELS.has(status);
  return isOurs || type === "openAsk" ? String(status) : disposition;
}

export function sequelOf(entry: Entry): [sentence?: string, verdict?: Verdict] {
  return SEQUELS.get(outcomeOf(entry)) ?? [];
}

/** Each person's yes, with its `approver`, `when` and `note`. */
export function approvalsOf(entry: Entry): unknown[] {
  const votes = items(storyOf(entry), "approvedBy");
  return votes.length === 0 && entry.profile.settlementKind === "human_allowed" ? [answerOf(entry)] : votes;
}

/** The answer that ended an ask, in the form of a vote. */
export function answerOf(entry: Entry): object {
  const settlement = member(entry.record, "settlement");
  const provenBy = member(storyOf(entry), "approverProvenBy");
  return { ...Object(settlement), approver: member(settlement, "who.approver"), provenBy };
}
