// `approve`, `deny` and `revoke`. A decision that did not count says why.

import type { ApprovalVote, CallStory, PendingAsk } from "../../approval/gate/types.js";
import { foldName } from "../../approval/names.js";
import { argumentError, describe, messageOf } from "../../errors.js";
import { versionOf } from "../../inbox/versions.js";
import { complain, printable, printableJson } from "../terminal.js";
import { decidedBy, lastAnswerIn } from "./answers.js";
import { askSummary, storySummary, timeOf } from "./display.js";
import { idOfEdit } from "./edits.js";
import type { Flags } from "./flags.js";
import { readName } from "./names.js";
import type { Answering } from "./remote-gate.js";

/** The gate turns these people away, and the ask stays as it was. */
const WRONG_PERSON = ["self_approval", "not_an_approver"];

/** Makes a decision, and gives the reason if it did not count. */
type Decision = (gate: Answering, before: CallStory, flags: Flags) => Promise<string | undefined>;

const personOf = (flags: Flags) => ({ approver: readName(flags.as), groups: flags.group, note: flags.note });
const isSameName = (one: string, other: string): boolean => foldName(one) === foldName(other);

async function reread(gate: Answering, story: CallStory): Promise<CallStory> {
  return (await gate.get(story.id)) ?? story;
}

function stateOf(story: CallStory): string {
  const { status, record, revocation } = story;
  if (revocation) return `the approval was already revoked by ${revocation.approver ?? `the ${revocation.by}`}`;
  const kind = record?.gate.settlement?.kind;
  if (kind?.endsWith("_expired")) return "the ask had expired";
  if (kind === "task_aborted") return "its run had ended";
  return `the call is ${status}, as decided by ${decidedBy(story)}`;
}

function editCalled(id: string, { approvedBy = [] }: PendingAsk): unknown {
  const edit = approvedBy.find(({ args }) => args !== undefined && idOfEdit(args) === id)?.args;
  if (edit !== undefined) return edit;
  throw argumentError(`--edit: this call has no edit ${describe(id)}. It may have been replaced, so read it again`);
}

/** The vote that the newest one only repeats, if there is nothing else new. */
function repeatedVote(before: CallStory, after: CallStory): ApprovalVote | undefined {
  const earlierOf = ({ approver, args }: ApprovalVote): ApprovalVote | undefined =>
    before.ask?.approvedBy?.find((it) => isSameName(it.approver, approver) && versionOf(it.args) === versionOf(args));
  const earlier = (after.ask?.approvedBy ?? []).map(earlierOf);
  return earlier.includes(undefined) ? undefined : earlier.at(-1);
}

const approve: Decision = async (gate, before, flags) => {
  const args = flags.edit !== undefined && before.ask ? editCalled(flags.edit, before.ask) : undefined;
  const answer = await gate.decide(before.id, { ...personOf(flags), decidedBy: "person", allow: true, args });
  const after = await reread(gate, before);
  if (answer.status === "pending") {
    const repeated = repeatedVote(before, after);
    if (!repeated) return undefined;
    const effect = flags.note && flags.note !== repeated.note ? ". Only the note was replaced" : "";
    return `${repeated.approver} had already approved it, and another person must${effect}`;
  }
  if (answer.status === "already_settled" || lastAnswerIn(after)?.verb !== "approved") return stateOf(after);
  const { gate: outcome, reason, rule, policyFailure, spend } = answer.record;
  if (outcome.disposition.kind === "allowed") return undefined;
  if (spend?.overLimit) return `the budget ${spend.budget} has no room for it`;
  return ["the policy denied it", reason ?? rule ?? policyFailure].filter(Boolean).join(": ");
};

const deny: Decision = async (gate, before, flags) => {
  const answer = await gate.decide(before.id, { ...personOf(flags), decidedBy: "person", allow: false });
  const after = await reread(gate, before);
  if (answer.status === "settled" && lastAnswerIn(after)?.verb === "refused") return undefined;
  return stateOf(after) + (after.status === "approved" ? "; revoke withdraws an approval" : "");
};

const revoke: Decision = async (gate, before, flags) => {
  const person = personOf(flags);
  const after = await gate.revoke(before.id, person);
  const withdrawal = (story: CallStory) => {
    const last = lastAnswerIn(story);
    return story.revocation ?? (last?.verb === "refused" ? last : undefined);
  };
  const made = withdrawal(before) ? undefined : withdrawal(after);
  // Someone else may have been a moment earlier. Only the server knows a token's name.
  const isOwn = made && (flags.gate !== undefined || isSameName(made.approver ?? "", person.approver));
  if (isOwn) return undefined;
  if (after.claimedAt === undefined || after.revocation) return stateOf(after);
  return `the call had already started, at ${timeOf(after.claimedAt)}`;
};

const DECISIONS = { approve, deny, revoke };

/** What a decision that counted has left to do. */
function adviceOn({ ask, status, revocation }: CallStory): string[] {
  if (revocation && status !== "revoked")
    return ["The call had started. Its tool is no longer allowed for the rest of the run."];
  if (!ask) return [];
  if (!ask.approvedBy?.some(({ args }) => args !== undefined)) return ["More people must approve it."];
  return [
    "More people must approve it. Approvals add up only where they are for the same arguments.",
    "To approve an edit, add --edit with the id that is printed above it.",
  ];
}

/** Gives the exit code. */
export async function decideCall(
  action: keyof typeof DECISIONS,
  gate: Answering,
  before: CallStory,
  flags: Flags,
): Promise<number> {
  const whyNot = await DECISIONS[action](gate, before, flags).catch((error: unknown) => {
    if (WRONG_PERSON.includes(Object(error).code)) return messageOf(error);
    throw error;
  });
  const story = await reread(gate, before);
  if (flags.json) console.log(printableJson(story));
  else console.log(story.status === "pending" && story.ask ? askSummary(story.ask) : storySummary(story));
  if (whyNot !== undefined) {
    complain(`that did not count: ${whyNot}`);
    return 1;
  }
  if (!flags.json) for (const advice of adviceOn(story)) console.log(printable(advice));
  return 0;
}
