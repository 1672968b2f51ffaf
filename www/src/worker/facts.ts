// What the detail pane says of an entry above its JSON. Nothing is cut here: the page folds what is long.

import { serverIn, withoutSchema } from "../../../js/inbox/context";
import { maskedLike } from "../../../js/inbox/masked-edit";
import { readableLines } from "../../../js/inbox/readable-lines";
import type { Detail, Passage } from "../model";
import { formatTime, visible, visibleLines } from "../text";
import type { Entry } from "./log";
import { instant, items, member, phrase, wholeText } from "./members";
import { answerOf, approvalsOf, isCall, storyOf } from "./story";

type Facts = Detail["facts"];

const joined = (separator: string, ...parts: string[]): string => parts.filter(Boolean).join(separator);

/** Who answered and when, with their note below. */
function answerText(answer: unknown): string {
  const proof = phrase(answer, "provenBy");
  const name = joined(" ", wholeText(answer, "approver") || wholeText(answer, "by"), proof && `(by ${proof})`);
  const note = wholeText(answer, "note");
  return joined("\n", joined(", ", name, formatTime(instant(answer, "when"))), note && `“${note}”`);
}

function callFacts(entry: Entry): Facts {
  const story = storyOf(entry);
  const said = (path: string): string => wholeText(story, path);
  const time = (path: string): string => formatTime(instant(story, path));
  const overLimit = member(story, "spend.overLimit") ? ", which had no room" : "";
  const budget = `${said("spend.amount")} of ${said("spend.limit")} in ${said("spend.budget")}${overLimit}`;
  const approvals: Facts = approvalsOf(entry).map((vote) => ["Approved by", answerText(vote)]);
  const unused: Facts = items(story, "unusedApprovals").map((vote) => [
    member(vote, "argsDigest") === undefined ? "Unused approval" : "Unused approval of an edit",
    answerText(vote),
  ]);
  const isRefused = entry.profile.settlementKind === "human_refused";
  const isByPerson = isRefused || approvals.length > 0;
  return [
    ["Tool", said("tool")],
    ["Server", visible(serverIn(member(story, "context")))],
    ["Run", said("runId")],
    ["Call", said("callId")],
    ["Id", said("id").replace(/^([0-9a-f]{10})[0-9a-f]{54}$/, "$1")],
    ["Requester", said("requester")],
    ["Rule", said("rule")],
    ["Reason", said("reason")],
    ["Policy failure", said("policyFailure")],
    ["Budget", said("spend.budget") && budget],
    ["Raised by", wholeText(entry.record, "origin")],
    ["Called", time("calledAt")],
    ["Asked", time("askedAt")],
    ["Expires", time("expiresAt")],
    ["Approvals needed", said("approvals")],
    ...unused,
    ...approvals,
    ["Refused by", isRefused ? answerText(answerOf(entry)) : ""],
    ["Note", isByPerson ? "" : wholeText(entry.record, "settlement.note")],
    ["Settled", formatTime(instant(entry.record, "settlement.when"))],
    ["Remembered", said("remember") && "for the rest of the run"],
    ["Allowed by the decision", said("rememberedFrom")],
    ["Valid until", time("validUntil")],
    ["Revoked by", answerText(member(story, "revocation"))],
    ["Revoked because", said("revocation.reason")],
    ["Started", time("claimedAt")],
    ["Finished", time("finishedAt")],
    ["Error", said("error")],
  ];
}

export function factsOf(entry: Entry): Facts {
  if (isCall(entry)) return callFacts(entry);
  const { record } = entry;
  const failures: Facts = items(record, "failures").map((failure) => ["Failure", wholeText(failure, "message")]);
  return [
    ["Mission", wholeText(record, "missionId")],
    ["Parent", wholeText(record, "parentMissionId")],
    ["Builder", wholeText(record, "loop.builder")],
    ["Verification", wholeText(record, "verification.status")],
    ["Started", formatTime(instant(record, "startedAtMs", "loop.startedAtMs"))],
    ["Finished", formatTime(instant(record, "finishedAtMs", "loop.finishedAtMs"))],
    // A proof shows its own reasons.
    ...(member(record, "proof") === undefined ? failures : []),
  ];
}

function readable(value: unknown): string | undefined {
  return value === undefined ? undefined : visibleLines(readableLines(value).join("\n"));
}

export function passagesOf(entry: Entry): Passage[] {
  if (!isCall(entry)) return [];
  const story = storyOf(entry);
  const original = readable(member(story, "args"));
  const approved = maskedLike(member(story, "args"), member(story, "approvedArgs"));
  const edits = [
    { title: "The edit that was approved", text: readable(approved), original },
    ...items(story, "approvedBy").map((vote) => ({
      title: `The edit that ${phrase(vote, "approver")} approved`,
      text: readable(member(vote, "args")),
      original,
    })),
  ];
  const isEdited = edits.some(({ text }) => text !== undefined) || member(story, "approvedDigest") !== undefined;
  const passages = [
    ...edits,
    { title: isEdited ? "Arguments before the edit" : "Arguments", text: original },
    { title: "Context", text: readable(withoutSchema(member(story, "context"))) },
  ];
  return passages.filter((passage): passage is Passage => passage.text !== undefined);
}
