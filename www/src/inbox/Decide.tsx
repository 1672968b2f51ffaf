import type { CallStory } from "gatewright";
import { useState } from "preact/hooks";
import { parseExact } from "../../../js/exact-json";
import type { Acted, Action } from "../../../js/inbox/wire";
import { Problem } from "../parts/Notice";
import { messageOf } from "../text";
import { Diff, editable } from "./Diff";
import { useDraft } from "./drafts";
import { act, outage } from "./server";
import { Text } from "./Value";

function readEdit(text: string): { args?: unknown; fault?: string } {
  try {
    const args: unknown = parseExact(text);
    return args === null ? { fault: "The arguments can't be null." } : { args };
  } catch (error) {
    return { fault: `This isn't JSON yet: ${messageOf(error)}` };
  }
}

/** The note and the buttons. A note that was typed stays in sight even if someone else decides first. */
export function Decide({
  story,
  onActed,
}: {
  story: CallStory;
  onActed: (acted: Acted, action: Partial<Action>) => void;
}) {
  const { id, status, record, revocation } = story;
  const ask = status === "pending" ? story.ask : undefined;
  const [draft, change] = useDraft(id);
  const [[isBusy, fault], setSending] = useState<[boolean, string?]>([false]);
  const canRevoke = status === "approved" || (record?.remember !== undefined && revocation === undefined);
  if (!ask && !canRevoke && draft.note === "") return null;
  const edit = ask && draft.edit !== undefined ? readEdit(draft.edit) : undefined;

  async function send(action: Action["action"], more?: Partial<Action>): Promise<void> {
    setSending([true]);
    try {
      const acted = await act({
        id,
        action,
        argsDigest: (ask ?? record)?.argsDigest,
        note: draft.note || undefined,
        ...more,
      });
      if (acted.wasInTime) change({ note: "", edit: undefined });
      setSending([false]);
      onActed(acted, { action, ...more });
    } catch (error) {
      setSending([
        false,
        outage.value
          ? "The server didn't answer, so this may not have counted. Your note is kept."
          : `That didn't count: ${messageOf(error)}.`,
      ]);
    }
  }

  // Not `disabled`, which would drop the focus. The key keeps a double click on Approve from landing on Revoke.
  const button = (label: string, onClick: () => unknown, { isPrimary = false, isOff = false } = {}) => (
    <button
      key={label}
      type="button"
      class={isPrimary ? "primary" : ""}
      aria-disabled={isBusy || isOff}
      onClick={({ detail }) => isBusy || isOff || detail > 1 || onClick()}
    >
      {label}
    </button>
  );
  const othersEdit = ask?.approvedBy?.findLast(({ args }) => args !== undefined);

  return (
    <div class="decide">
      {ask && edit && (
        <>
          <label>
            Arguments to run instead
            <textarea
              rows={8}
              spellcheck={false}
              value={draft.edit}
              aria-invalid={Boolean(edit.fault)}
              onInput={({ currentTarget }) => change({ edit: currentTarget.value })}
            />
          </label>
          {edit.fault ? (
            <p class="caution" role="status">
              <Text text={edit.fault} />
            </p>
          ) : (
            <Diff before={ask.args} after={edit.args} />
          )}
        </>
      )}
      <label>
        Note {ask && <span class="muted">(if you refuse, the model is told it)</span>}
        <textarea rows={2} value={draft.note} onInput={({ currentTarget }) => change({ note: currentTarget.value })} />
      </label>
      {fault && (
        <Problem>
          <p>
            <Text text={fault} />
          </p>
        </Problem>
      )}
      <div class="controls">
        {ask &&
          button(edit ? "Approve the edit" : "Approve", () => send("approve", { args: edit?.args }), {
            isPrimary: true,
            isOff: Boolean(edit?.fault),
          })}
        {ask && button("Refuse", () => send("refuse"))}
        {ask &&
          (edit
            ? button("Discard the edit", () => change({ edit: undefined }))
            : button("Edit", () => change({ edit: editable(othersEdit?.args ?? ask.args) })))}
        {ask &&
          !edit &&
          !ask.requiresRealApproval &&
          button("Allow for the run", () => send("approve", { remember: true }))}
        {canRevoke && button("Revoke", () => send("revoke"))}
      </div>
    </div>
  );
}
