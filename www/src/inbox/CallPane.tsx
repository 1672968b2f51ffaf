import type { CallStory } from "gatewright";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { namesIn } from "../../../js/inbox/names";
import type { Acted, Action, Showing } from "../../../js/inbox/wire";
import { Badge } from "../parts/Badge";
import { Facts } from "../parts/Facts";
import { Problem } from "../parts/Notice";
import { messageOf } from "../text";
import { forget } from "./asks";
import { Decide } from "./Decide";
import { Diff } from "./Diff";
import { now, POLL_MS, pause, show } from "./server";
import { Text, Value } from "./Value";
import { sentenceOf, spanOf, timeOf, VERDICTS } from "./words";

const said = (text: string | undefined): ComponentChildren =>
  text === undefined ? undefined : <Text text={text} hasLines />;

function TimeLeft({ until }: { until: number }) {
  return <>{spanOf(until - now.value)}</>;
}

function Part({ title, children }: { title: ComponentChildren; children: ComponentChildren }) {
  return (
    <div class="part">
      <h3>{title}</h3>
      {children}
    </div>
  );
}

function Story({ story }: { story: CallStory }) {
  const { ask, record, revocation } = story;
  const { args, context, rule, reason, spend, approvedBy = [] } = ask ?? record ?? {};
  const until =
    story.status === "pending" ? ask?.expiresAt : story.status === "approved" ? record?.validUntil : undefined;
  const { note, when } = (record?.gate.settlement ?? {}) as { note?: string; when?: number };
  const names = namesIn(story);
  return (
    <>
      <Facts
        facts={[
          ["Requester", said(names.requester)],
          ["Who may decide", said(names.approvers)],
          ["Rule", said(rule)],
          ["Reason", said(reason)],
          [
            "Budget",
            said(
              spend &&
                `${spend.amount} of ${spend.limit} in ${spend.budget}${spend.overLimit ? ", which has no room" : ""}`,
            ),
          ],
          ["Time left", until === undefined ? undefined : <TimeLeft key="left" until={until} />],
          [
            "Approved so far",
            said(
              ask?.approvals === undefined
                ? undefined
                : `${names.approvedBy || "Nobody"} (${ask.approvals} must approve the same arguments)`,
            ),
          ],
          ["Called", timeOf(story.calledAt)],
          ["Decided", timeOf(when)],
          ["Decided by", said((!ask && story.status !== "denied" && names.approvedBy) || names.decidedBy)],
          ["Revoked by", said(names.revokedBy)],
          ["Note", said(note)],
          ["Revoked because", said(revocation?.note ?? revocation?.reason)],
          ["Finished", timeOf(story.finishedAt)],
          ["Error", said(story.error)],
          ["Run", said(story.runId)],
        ]}
      />
      <Part title="Arguments">
        {args === undefined ? (
          <p class="muted">Only their digest was kept.</p>
        ) : (
          <div class="value">
            <Value value={args} />
          </div>
        )}
      </Part>
      {record?.approvedArgs !== undefined && (
        <Part title="The edit">
          <Diff before={args ?? record.approvedArgs} after={record.approvedArgs} />
        </Part>
      )}
      {ask &&
        approvedBy
          .filter((vote) => vote.args !== undefined)
          .map((vote) => (
            <Part key={vote.approver} title={said(`${vote.approver} approved this edit`)}>
              <Diff before={args} after={vote.args} />
            </Part>
          ))}
      {context !== undefined && (
        <Part title="Context">
          <div class="value">
            <Value value={context} />
          </div>
        </Part>
      )}
    </>
  );
}

/** How a decision did less than was meant, if it did. */
function shortfallOf({ wasInTime, story }: Acted, { remember }: Partial<Action>): string | undefined {
  if (!wasInTime) return "Your decision came too late, and didn't count.";
  if (!remember || story.record?.gate.disposition.kind !== "allowed" || story.record.remember) return undefined;
  return "Only this call was approved. Its run is over, or the policy wants a person for each such call.";
}

/** One call, kept up to date. Give it the id as its key too. */
export function CallPane({ id, onChange }: { id: string; onChange: (story: CallStory) => void }) {
  const [[story, fault], setShown] = useState<[CallStory?, string?]>([]);
  const [shortfall, setShortfall] = useState<string>();
  const [stamp, pane] = [useRef<string | undefined>(undefined), useRef<HTMLElement>(null)];

  const take = (showing: Showing): void => {
    stamp.current = showing.stamp;
    if (showing.story === undefined) return;
    setShown([showing.story]);
    if (showing.story.status !== "pending") forget(id);
    onChange(showing.story);
  };

  useEffect(() => {
    let isShown = true;
    (async () => {
      for (; isShown; await pause(POLL_MS)) {
        const asked = stamp.current;
        await show(id, asked).then(
          // An answer from before a decision must not undo it.
          (showing) => isShown && stamp.current === asked && take(showing),
          (error: unknown) => setShown(([known]) => [known, messageOf(error)]),
        );
      }
    })();
    return () => {
      isShown = false;
    };
  }, []);

  const onActed = (acted: Acted, action: Partial<Action>): void => {
    take(acted);
    setShortfall(shortfallOf(acted, action));
    pane.current?.focus();
  };

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section ref={pane} class="card detail" aria-label="Selected call" tabIndex={0}>
      {story ? (
        <>
          <header>
            <h2 class="mono">
              <Text text={story.tool} />
            </h2>
            <Badge {...VERDICTS[story.status]} />
            <span class="muted mono">{id.slice(0, 10)}</span>
          </header>
          {shortfall && (
            <Problem>
              <p>{shortfall}</p>
            </Problem>
          )}
          <p class="sentence" role="status">
            <Text text={sentenceOf(story)} />
          </p>
          <Story story={story} />
          <Decide story={story} onActed={onActed} />
        </>
      ) : (
        <p class="empty waiting">{fault ? `Can't show this: ${fault}.` : "Reading…"}</p>
      )}
    </section>
  );
}
