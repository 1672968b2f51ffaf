// What is known of a call, beside its arguments.

import type { ApprovalVote, CallStory } from "gatewright";
import type { ComponentChildren } from "preact";
import { placeIn, withoutSchema } from "../../../../js/inbox/context";
import { namesIn, provenName } from "../../../../js/inbox/names";
import { Text } from "../../listing/Text";
import { Facts } from "../../parts/Facts";
import { Value } from "../arguments/Value";
import { now } from "../server";
import { spanOf, timeOf } from "../words";

const SHORT_ID = 10;

const said = (text: string | undefined): ComponentChildren =>
  text === undefined ? undefined : <Text text={text} hasLines />;

function TimeLeft({ until }: { until: number }) {
  return <>{spanOf(until - now.value)}</>;
}

export function Part({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="part">
      <h3>{title}</h3>
      {children}
    </div>
  );
}

/** What each approver wrote. */
export function Notes({ votes }: { votes: ApprovalVote[] }) {
  return votes
    .filter(({ note }) => note)
    .map(({ approver, note }) => (
      <p key={approver} class="note">
        <strong>{said(approver)}:</strong> {said(note)}
      </p>
    ));
}

/** What bears on the decision, which comes before the arguments. */
export function Circumstances({ story }: { story: CallStory }) {
  const { ask, record, revocation, status } = story;
  const { context, rule, reason, spend } = ask ?? record ?? {};
  const until = status === "pending" ? ask?.expiresAt : status === "approved" ? record?.validUntil : undefined;
  const { note } = (record?.gate.settlement ?? {}) as { note?: string };
  const [names, place] = [namesIn(story), placeIn(context)];
  const grant = record?.rememberedFrom;
  const room = spend?.overLimit ? ", which has no room" : "";
  const [votes, unused] = [record?.approvedBy ?? [], record?.unusedApprovals ?? []];
  const overruled = unused.map((it) => provenName(it.approver, it.provenBy) + (it.argsDigest ? ", for an edit" : ""));
  return (
    <>
      <Facts
        facts={[
          ["Where", said(place && [place.name, ...place.details].join(" · "))],
          ["Requester", said(names.requester)],
          ["Who may decide", said(names.approvers)],
          ["Rule", said(rule)],
          ["Reason", said(reason)],
          ["Budget", said(spend && `${spend.amount} of ${spend.limit} in ${spend.budget}${room}`)],
          ["Time left", until === undefined ? undefined : <TimeLeft key="left" until={until} />],
          ["Decided by", said((!ask && status !== "denied" && names.approvedBy) || names.decidedBy)],
          [
            "Allowed by",
            grant && (
              <a key="grant" href={`#ask=${grant}`}>
                the approval of {grant.slice(0, SHORT_ID)}
              </a>
            ),
          ],
          ["Unused approvals", said(overruled.join("; ") || undefined)],
          ["Revoked by", said(names.revokedBy)],
          ["Note", said(votes.length > 0 ? undefined : note)],
          ["Revoked because", said(revocation?.note ?? revocation?.reason)],
          ["Error", said(story.error)],
        ]}
      />
      <Notes votes={[...unused, ...votes]} />
    </>
  );
}

export function Background({ story }: { story: CallStory }) {
  const context = withoutSchema((story.ask ?? story.record)?.context);
  return (
    <>
      {context !== undefined && (
        <Part title="Context">
          <div class="value">
            <Value value={context} />
          </div>
        </Part>
      )}
      <Facts
        facts={[
          ["Called", timeOf(story.calledAt)],
          ["Decided", timeOf(story.record?.gate.settlement?.when)],
          ["Revoked", timeOf(story.revocation?.when)],
          ["Finished", timeOf(story.finishedAt)],
          ["Run", said(story.runId)],
          ["Id", story.id.slice(0, SHORT_ID)],
        ]}
      />
    </>
  );
}
