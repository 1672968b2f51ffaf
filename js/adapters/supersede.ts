// A person who sends a new message while an ask is parked has moved on. The ask is closed, and the model is told.

import { ApprovalDeniedError, type ApprovalGate, type CallStory } from "gatewright";
import { latestCalls } from "./identity.js";

/** The `approver` on the record of an ask that was closed in this way. */
const NAME = "superseded";
const WHY = "a new message came before it had run";
const MESSAGE = `The call did not run: ${WHY}, so it was superseded. Make it again if it is still wanted.`;

/** Sees to it that a call never starts, and says what became of it, for the model. */
export async function supersede(gate: ApprovalGate, found: CallStory | undefined): Promise<string> {
  if (found === undefined) return MESSAGE;
  if (found.ask) await gate.decide(found.id, { decidedBy: "policy", allow: false, approver: NAME });
  const decided = found.ask ? await gate.get(found.id) : found;
  const story = decided?.status === "approved" ? await gate.revoke(found.id, { note: WHY }) : decided;
  if (["claimed", "succeeded", "failed", "unconfirmed"].includes(story?.status ?? "")) {
    return new ApprovalDeniedError("already_executed").message;
  }
  const who: { party?: string; approver?: string } = story?.record?.gate.settlement?.who ?? {};
  const wasDenied = story?.status === "denied" && !(who.party === "policy" && who.approver === NAME);
  return wasDenied ? new ApprovalDeniedError("denied", story.record).message : MESSAGE;
}

/** The same for each ask of a run that is open, or approved and unused, as a message from the user that names its tool. */
export async function supersedeRun(
  gate: ApprovalGate,
  runId: string,
  fits: (story: CallStory) => boolean = () => true,
): Promise<{ role: "user"; content: string }[]> {
  const approved = await latestCalls(gate, { runId, status: "approved" });
  const messages = [];
  for (const { id } of [
    ...(await gate.pending({ runId })),
    ...approved.filter(({ record }) => record?.askedAt !== undefined),
  ]) {
    const story = await gate.get?.(id);
    if (story === undefined || !fits(story)) continue;
    messages.push({
      role: "user" as const,
      content: `About your call of ${story.tool}: ${await supersede(gate, story)}`,
    });
  }
  return messages;
}
