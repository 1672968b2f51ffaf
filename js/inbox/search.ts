// Finding a call by its words.

import type { CallStory } from "gatewright";
import { exactJson } from "../exact-json.js";
import { withoutSchema } from "./context.js";
import { decisionOf } from "./summary.js";
import { hasMembers } from "./versions.js";

/** Fewer digits than this would match an id by chance. */
const SHORTEST_ID = 6;

/** Upper case joins ß to ss and ς to σ, which lower case doesn't. */
const folded = (text: string): string => text.normalize("NFKC").toUpperCase();

function textsIn(value: unknown): string[] {
  if (hasMembers(value)) return Object.values(value).flatMap(textsIn);
  return value === undefined ? [] : [String(value)];
}

/** Times and digests are left out, since any short number is in one of those. */
function textOf(story: CallStory): string {
  const { tool, runId, status, ask, record, revocation, error } = story;
  const { args, context, requester, rule, reason, approvedBy = [] } = ask ?? record ?? {};
  const { who, note }: { who?: { party?: string; approver?: string }; note?: string } = record?.gate.settlement ?? {};
  const versions = [args, record?.approvedArgs, ...approvedBy.map((vote) => vote.args)];
  const answers = [...(record?.unusedApprovals ?? []), ...approvedBy, revocation, { approver: who?.approver, note }];
  const people = answers.map((it) => [it?.approver, it?.note]);
  const about = [
    tool,
    runId,
    ask ? undefined : status,
    decisionOf(story),
    requester,
    rule,
    reason,
    error,
    withoutSchema(context),
    people,
  ];
  // As JSON for the members' names, and as text for what JSON escapes.
  return textsIn([about, versions, versions.map((it) => exactJson(it))]).join("\n");
}

/** Whether a call has all of these words, in any order and any case. */
export function matcherOf(search: string): (story: CallStory) => boolean {
  const words = folded(search).split(/\s+/).filter(Boolean);
  if (words.length === 0) return () => true;
  return (story) => {
    const text = folded(textOf(story));
    const ids = [story.id, story.record?.rememberedFrom ?? ""].map(folded);
    const isId = (word: string): boolean =>
      word === folded(story.callId) || (word.length >= SHORTEST_ID && ids.some((id) => id.startsWith(word)));
    return words.every((word) => text.includes(word) || isId(word));
  };
}
