import type { CallStory } from "gatewright";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Acted, Action, Bars, Showing } from "../../../../js/inbox/wire";
import { Text } from "../../listing/Text";
import { Badge } from "../../parts/Badge";
import { Problem } from "../../parts/Notice";
import { messageOf } from "../../text";
import { useKept } from "../kept";
import { forget } from "../list/asks";
import { outage, POLL_MS, pause, show } from "../server";
import { sentenceOf, VERDICTS } from "../words";
import { Arguments, Editing } from "./Arguments";
import { Button, Decide } from "./Decide";
import { type Draft, useIntent } from "./intent";
import { MoreBelow } from "./MoreBelow";
import { Background, Circumstances } from "./Story";
import { useSending } from "./sending";
import { useSettled } from "./settling";
import { Versions } from "./Versions";

interface CallProps {
  story: CallStory;
  bars: Bars;
  /** Why the story may be out of date. */
  staleness: string | undefined;
  isPicked: boolean;
  onActed: (acted: Acted) => void;
}

function Call({ story, bars, staleness, isPicked, onActed }: CallProps) {
  const { id, status, record, revocation } = story;
  const ask = status === "pending" ? story.ask : undefined;
  // The buttons stay after someone else has decided, or whatever was behind them would come under the pointer.
  const [firstAsk] = useState(ask);
  const [draft, keep] = useKept<Draft>(`draft-${id}`, { note: "" });
  const change = (changes: Partial<Draft>): void => keep((it) => ({ ...it, ...changes }));
  const intent = useIntent(ask, draft.edit);
  const afterActing = (acted: Acted, { action, args }: Partial<Action>): void => {
    if (acted.wasInTime) change({ note: "", edit: undefined });
    if (action === "approve") intent?.choose(args ?? ask?.args);
    onActed(acted);
  };
  const { send, isBusy, fault } = useSending(story, draft, staleness !== undefined, afterActing);
  const versionKeys = intent?.versions.map(({ key }) => key) ?? [];
  const isSettled = useSettled(versionKeys.join("\n"), isPicked);
  const isHeld = isBusy || !isSettled;
  const isRevocable = status === "approved" || (record?.remember !== undefined && revocation === undefined);
  const hindrance = ask && (bars.approve ?? intent?.obstacle);
  const problem = fault ?? staleness;

  return (
    <>
      <header>
        <h2 class="mono">
          <Text text={story.tool} />
        </h2>
        <Badge {...VERDICTS[status]} />
        {isRevocable && <Button label="Revoke" isOn={!isHeld} onPress={() => send("revoke")} />}
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section class="story" aria-label="What the call does" tabIndex={0}>
        <MoreBelow>
          <Circumstances story={story} />
          {intent && ask?.approvals !== undefined && <Versions intent={intent} needed={ask.approvals} />}
          {ask && intent && draft.edit ? (
            <Editing ask={ask} edit={draft.edit} intent={intent} onChange={(edit) => change({ edit })} />
          ) : (
            <Arguments story={story} intent={intent} />
          )}
        </MoreBelow>
        <Background story={story} />
      </section>
      <div class="decide">
        {problem && (
          <Problem>
            <p>
              <Text text={problem} />
            </p>
          </Problem>
        )}
        <p class={hindrance ? "caution" : ""} role="status">
          <Text text={hindrance ?? sentenceOf(story)} />
        </p>
        {(firstAsk || isRevocable || draft.note !== "") && (
          <textarea
            rows={1}
            aria-label="Note"
            placeholder={ask ? "Note (told to the model if you refuse)" : "Note"}
            value={draft.note}
            onInput={({ currentTarget }) => change({ note: currentTarget.value })}
          />
        )}
        {firstAsk && (
          <Decide ask={ask ?? firstAsk} intent={intent} bars={bars} isHeld={isHeld} send={send} change={change} />
        )}
      </div>
    </>
  );
}

interface Props {
  id: string;
  /** Whether the person chose this call from a list, and so expects it. */
  isPicked?: boolean;
  onChange?: (story: CallStory) => void;
  /** Takes the focus once this person's decision has ended the ask. By default the pane does. */
  onDone?: () => void;
}

/** One call, kept up to date. Give it the id as its key too. */
export function CallPane({ id, isPicked = false, onChange, onDone }: Props) {
  const [story, setStory] = useState<CallStory>();
  const [bars, setBars] = useState<Bars>({});
  const [fault, setFault] = useState<string>();
  const stamp = useRef<string | undefined>(undefined);
  const pane = useRef<HTMLElement>(null);

  const take = (showing: Showing): void => {
    stamp.current = showing.stamp;
    setFault(undefined);
    setBars((known) => (known.approve === showing.bars.approve ? known : showing.bars));
    if (showing.story === undefined) return;
    setStory(showing.story);
    onChange?.(showing.story);
    if (showing.story.status !== "pending") forget(id);
  };

  useEffect(() => {
    let isShown = true;
    (async () => {
      for (; isShown; await pause(POLL_MS)) {
        const asked = stamp.current;
        await show(id, asked).then(
          // An answer from before a decision must not undo it.
          (showing) => isShown && stamp.current === asked && take(showing),
          (error: unknown) => setFault(outage.value ? undefined : `Can't read this call: ${messageOf(error)}.`),
        );
      }
    })();
    return () => {
      isShown = false;
    };
  }, []);

  const onActed = (acted: Acted): void => {
    take(acted);
    if (onDone) onDone();
    else pane.current?.focus({ preventScroll: true });
  };

  return (
    <section ref={pane} class="card call" aria-label="Selected call" tabIndex={-1}>
      {story ? (
        <Call story={story} bars={bars} staleness={fault} isPicked={isPicked} onActed={onActed} />
      ) : (
        <p class="empty waiting">{fault ?? "Reading…"}</p>
      )}
    </section>
  );
}
