// What a log knows of a call besides its outcome. A record, an export and a row of the table each keep it elsewhere.

import type { Detail, Verdict } from "../model";
import { formatTime } from "../text";
import type { Entry } from "./log";
import { instant, items, member, phrase, shortJson } from "./members";

/** The members of the object that holds the outcome, of the value around that, and of its trail. */
export function storyOf({ profile: { at, type }, value }: Entry): object {
  if (type !== "gateOutcome" || !at?.includes(".")) return Object(value);
  return { ...Object(value), ...Object(member(value, "trail")), ...Object(member(value, at.replace(/\.[^.]*$/, ""))) };
}

/** What became of an approval, by its status. */
const SEQUELS = new Map<unknown, [sentence: string, verdict?: Verdict]>([
  ["approved", ["It had not run yet."]],
  ["claimed", ["It started, and no end is on record.", { tone: "unproven", label: "Started" }]],
  ["succeeded", ["It ran."]],
  ["failed", ["It ran, and failed.", { tone: "bad", label: "Failed" }]],
  ["unconfirmed", ["It was let through, and nothing said how it ended.", { tone: "unproven", label: "Unconfirmed" }]],
  ["expired", ["The approval ran out unused.", { tone: "neutral", label: "Expired" }]],
  ["revoked", ["The approval was revoked, and it didn't run.", { tone: "bad", label: "Revoked" }]],
]);

export function sequelOf(entry: Entry): [sentence?: string, verdict?: Verdict] {
  const story = storyOf(entry);
  // Another program's `status` may mean anything.
  const isOurs = entry.profile.disposition === "allowed" && member(story, "argsDigest") !== undefined;
  return (isOurs && SEQUELS.get(member(story, "status"))) || [];
}

export function storyFacts(entry: Entry): Detail["facts"] {
  const story = storyOf(entry);
  const said = (path: string): string => phrase(story, path);
  const time = (path: string): string => formatTime(instant(story, path));
  const joined = (...parts: string[]): string => parts.filter(Boolean).join(", ");
  const overLimit = member(story, "spend.overLimit") ? ", which had no room" : "";
  return Object.entries({
    Tool: said("tool"),
    Run: said("runId"),
    Call: said("callId"),
    Requester: said("requester"),
    Arguments: shortJson(story, "args"),
    "Edited to": shortJson(story, "approvedArgs"),
    Context: shortJson(story, "context"),
    Rule: said("rule"),
    Reason: said("reason"),
    "Policy failure": said("policyFailure"),
    Budget:
      said("spend.budget") &&
      `${said("spend.amount")} of ${said("spend.limit")} in ${said("spend.budget")}${overLimit}`,
    "Raised by": phrase(entry.record, "origin"),
    Called: time("calledAt"),
    Asked: time("askedAt"),
    "Approved by": joined(
      ...items(story, "approvedBy")
        .slice(0, 20)
        .map((vote) => phrase(vote, "approver")),
    ),
    Settled: formatTime(instant(entry.record, "settlement.when")),
    Remembered: said("remember") && "for the rest of the run",
    "Allowed by the decision": said("rememberedFrom"),
    "Valid until": time("validUntil"),
    Revoked: joined(said("revocation.approver") || said("revocation.by"), time("revocation.when")),
    "Revoked because": said("revocation.note") || said("revocation.reason"),
    Started: time("claimedAt"),
    Finished: time("finishedAt"),
    Error: said("error"),
  });
}
