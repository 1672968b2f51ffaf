// The buttons. Each keeps its place whatever happens to the call, so a click never lands on another.

import type { PendingAsk } from "gatewright";
import { schemaOf } from "../../../../js/inbox/schema";
import { editTimes } from "../../../../js/inbox/versions";
import type { Bars } from "../../../../js/inbox/wire";
import { editOf } from "../arguments/edit";
import { approver } from "../server";
import type { Draft, Intent } from "./intent";
import type { Send } from "./sending";

interface ButtonProps {
  label: string;
  isOn: boolean;
  isPrimary?: boolean;
  onPress: () => unknown;
}

/** It is never `disabled`, which would drop the focus. A double click counts once. */
export function Button({ label, isOn, isPrimary = false, onPress }: ButtonProps) {
  return (
    <button
      type="button"
      class={isPrimary ? "primary" : ""}
      aria-disabled={!isOn}
      onClick={({ detail }) => isOn && detail <= 1 && onPress()}
    >
      {label}
    </button>
  );
}

function approveLabel(intent: Intent | undefined): string {
  if (!intent) return "Approve";
  const { edit, votes, versions, reading, chosen } = intent;
  if (votes.some((vote) => vote.approver === approver.value?.approver)) return "Approve again";
  const isRival = reading !== undefined && versions.length > 1 && votes.length === 0;
  if (edit !== undefined || reading?.fault) return isRival ? "Approve my edit" : "Approve the edit";
  return versions.length > 1 && (chosen || reading) ? "Approve the original" : "Approve";
}

interface Props {
  /** The ask as it last was. */
  ask: PendingAsk;
  /** Absent once the ask is over. */
  intent: Intent | undefined;
  bars: Bars;
  /** While a decision is on its way, or the call has only just appeared. */
  isHeld: boolean;
  send: Send;
  change: (changes: Partial<Draft>) => void;
}

export function Decide({ ask, intent, bars, isHeld, send, change }: Props) {
  const isOpen = intent !== undefined && !isHeld;
  const mayApprove = isOpen && bars.approve === undefined;
  const isReady = mayApprove && intent.obstacle === undefined;
  const isEditing = intent?.reading !== undefined;
  const approve = (remember?: true) => send("approve", { args: intent?.edit, editsSeen: editTimes(ask), remember });
  return (
    <div class="buttons">
      <Button label={approveLabel(intent)} isPrimary isOn={isReady} onPress={() => approve()} />
      <Button label="Refuse" isOn={isOpen && bars.refuse === undefined} onPress={() => send("refuse")} />
      <Button
        label={isEditing ? "Discard the edit" : "Edit"}
        isOn={isEditing ? isOpen : mayApprove && schemaOf(ask) !== false}
        onPress={() => change({ edit: isEditing ? undefined : editOf(intent?.edit ?? ask.args) })}
      />
      {!ask.requiresRealApproval && (
        <Button label="Allow for the run" isOn={isReady && !isEditing} onPress={() => approve(true)} />
      )}
    </div>
  );
}
