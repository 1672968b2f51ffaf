// Which arguments a press of Approve would approve.

import type { PendingAsk } from "gatewright";
import { useMemo, useState } from "preact/hooks";
import { misfitOf } from "../../../../js/inbox/schema";
import { type Version, versionOf, versionsOf } from "../../../../js/inbox/versions";
import { type Edit, type Reading, readEdit } from "../arguments/edit";

export interface Draft {
  note: string;
  edit?: Edit | undefined;
}

export interface Intent {
  versions: Version[];
  /** Absent when someone's edit has come since the person last chose. */
  chosen: Version | undefined;
  choose(args: unknown): void;
  /** Whether the person has chosen since the latest edit came. */
  isCurrent: boolean;
  /** The person's own edit, while they are making one. */
  reading: Reading | undefined;
  /** What would be approved, if that isn't the original. */
  edit: unknown;
  /** The approvals that those arguments already have. */
  votes: Version["votes"];
  /** Why nothing can be approved as things stand. */
  obstacle: string | undefined;
}

const CHOOSE = "Someone has approved an edit while you had this open. Choose which version you mean.";
const CONFIRM = 'Someone has approved an edit while you were making yours. Read it, then choose "Your edit" to go on.';

/** At first the choice is the version with the most approvals. Only the person moves it. */
export function useIntent(ask: PendingAsk | undefined, typed: Edit | undefined): Intent | undefined {
  const versions = useMemo(() => (ask ? versionsOf(ask) : []), [ask]);
  const keys = versions.map(({ key }) => key);
  const [choice, setChoice] = useState(() => {
    const leading = versions.toSorted((left, right) => left.votes.length - right.votes.length).at(-1);
    return { key: leading?.key, among: keys };
  });
  const reading = useMemo(() => typed && readEdit(typed), [typed]);
  const isCurrent = keys.every((key) => key === choice.key || choice.among.includes(key));
  const chosen = isCurrent ? versions.find(({ key }) => key === choice.key) : undefined;
  const args = reading ? reading.args : chosen?.args;
  const [key, misfit] = useMemo(
    () => (ask && args !== undefined ? [versionOf(args), misfitOf(ask, args)] : []),
    [args],
  );
  if (!ask) return undefined;
  return {
    versions,
    chosen,
    isCurrent,
    choose: (it) => setChoice({ key: versionOf(it), among: keys }),
    reading,
    edit: key === keys[0] ? undefined : args,
    votes: versions.find((it) => it.key === key)?.votes ?? [],
    obstacle: reading?.fault ?? misfit ?? (isCurrent && (reading || chosen) ? undefined : reading ? CONFIRM : CHOOSE),
  };
}
