import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../text";

const FIRST_CHARS = 2000;
/** A browser takes about a second to lay out this many. */
export const STEP_CHARS = 500_000;

interface Props {
  text: string;
  /** How many characters are shown before the reader asks for more. */
  first?: number;
  /** Draws the part that is shown. */
  children?: (shown: string) => ComponentChildren;
}

/** A text, or its start with a button for the rest. */
export function LongText({ text, first = FIRST_CHARS, children = (shown) => shown }: Props) {
  const [unfolded, setUnfolded] = useState({ text, length: first });
  const length = unfolded.text === text ? unfolded.length : first;
  const hidden = text.length - length;
  if (hidden <= 0) return <>{children(text)}</>;
  const label =
    hidden > STEP_CHARS
      ? `Show more of the ${counted(hidden, "hidden character")}`
      : `Show the other ${counted(hidden, "character")}`;
  return (
    <>
      {children(text.slice(0, length))}…{" "}
      <button type="button" class="link more" onClick={() => setUnfolded({ text, length: length + STEP_CHARS })}>
        {label}
      </button>
    </>
  );
}
