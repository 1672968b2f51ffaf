// Sending a decision, and what there is to say if it fell short.

import type { CallStory } from "gatewright";
import { useEffect, useState } from "preact/hooks";
import type { Acted, Action } from "../../../../js/inbox/wire";
import { messageOf } from "../../text";
import { act, outage } from "../server";
import type { Draft } from "./intent";

export type Send = (action: Action["action"], more?: Partial<Action>) => Promise<void>;

interface Failure {
  message: string;
  /** How things stood. The message goes when any of them changes. */
  story: CallStory;
  draft: Draft;
  wasOutage: boolean;
  /** Whether the call has been unreadable since, as when the store is down. */
  wasUnreadable: boolean;
}

const NOT_STORED = "Your decision wasn't stored. You can try again now.";

/** How a decision did less than was meant, if it did. */
function shortfallOf({ wasInTime, story }: Acted, { remember }: Partial<Action>): string | undefined {
  if (!wasInTime) return "Your decision came too late, and didn't count.";
  if (!remember || story.record?.gate.disposition.kind !== "allowed" || story.record.remember) return undefined;
  return "Only this call was approved. Its run is over, or the policy wants a person for each such call.";
}

export function useSending(
  story: CallStory,
  draft: Draft,
  isUnreadable: boolean,
  onActed: (acted: Acted, action: Partial<Action>) => void,
) {
  const [isBusy, setBusy] = useState(false);
  const [shortfall, setShortfall] = useState<string>();
  const [failure, setFailure] = useState<Failure>();
  const isOutage = outage.value !== undefined;
  const isPast = failure && (failure.story !== story || failure.draft !== draft || (failure.wasOutage && !isOutage));
  useEffect(() => {
    if (isPast) setFailure(undefined);
  }, [isPast]);
  useEffect(() => {
    if (!failure || isPast || isOutage || failure.wasUnreadable === isUnreadable) return;
    // The call reads again and is as it was, so the cause is over and nothing was stored.
    const message = isUnreadable ? failure.message : NOT_STORED;
    setFailure((it) => (it === failure ? { ...it, message, wasUnreadable: isUnreadable } : it));
  }, [failure, isUnreadable, isOutage]);

  const send: Send = async (action, more) => {
    const argsDigest = (story.ask ?? story.record)?.argsDigest;
    setBusy(true);
    setFailure(undefined);
    setShortfall(undefined);
    try {
      const acted = await act({ id: story.id, action, argsDigest, note: draft.note || undefined, ...more });
      setShortfall(shortfallOf(acted, { ...more }));
      onActed(acted, { action, ...more });
    } catch (error) {
      const wasOutage = outage.value !== undefined;
      const message = wasOutage
        ? "The server didn't answer, so this may not have counted. Your note is kept."
        : `That didn't count: ${messageOf(error).replace(/\.$/, "")}.`;
      setFailure({ message, story, draft, wasOutage, wasUnreadable: isUnreadable });
    }
    setBusy(false);
  };
  return { send, isBusy, fault: failure && !isPast ? failure.message : shortfall };
}
