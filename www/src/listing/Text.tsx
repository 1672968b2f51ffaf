// Text that a model wrote, to be read. Nothing is left out without a button that says so.

import { useState } from "preact/hooks";
import { counted, HIDDEN, visible } from "../text";

const FIRST_CHARACTERS = 5000;
/** Each press shows this many times as much, so that no press stalls the page. */
const GROWTH = 20;

export function Unfold({ children, onClick }: { children: string; onClick: () => void }) {
  const unfold = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
    // The button is about to go, and the focus would go with it.
    currentTarget.closest<HTMLElement>("[tabindex]")?.focus({ preventScroll: true });
    onClick();
  };
  return (
    <button type="button" class="link caution unfold" onClick={unfold}>
      {children}
    </button>
  );
}

/** How many of `total` things to show, and the button for the rest. */
export function useCut(total: number, first: number, noun: string) {
  const [shown, setShown] = useState(first);
  const hidden = total - shown;
  const next = Math.min(hidden, shown * (GROWTH - 1));
  const label = `Show ${counted(next, `more ${noun}`)}${next < hidden ? ` of ${counted(hidden, `hidden ${noun}`)}` : ""}`;
  const more = hidden > 0 && <Unfold onClick={() => setShown(shown * GROWTH)}>{label}</Unfold>;
  return [shown, more] as const;
}

/** Each hidden character is spelt out, and marked so that it can't be taken for the same spelling typed. */
export function Text({ text, hasLines = false }: { text: string; hasLines?: boolean }) {
  const [shown, more] = useCut(text.length, FIRST_CHARACTERS, "character");
  const parts = text.slice(0, shown).split(new RegExp(`(${hasLines ? "(?![\\n\\t])" : ""}${HIDDEN.source})`, "u"));
  return (
    <bdi dir="ltr">
      {parts.map((part, at) =>
        at % 2 ? (
          <mark key={at} class="code">
            {visible(part)}
          </mark>
        ) : (
          part
        ),
      )}
      {more}
    </bdi>
  );
}
