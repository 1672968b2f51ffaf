// How one text differs from another: by lines, and within a changed line by words.

import { type Change, diffLines, diffWordsWithSpace } from "diff";
import { useMemo, useState } from "preact/hooks";
import { counted } from "../text";
import { LongText } from "./LongText";

const PATIENCE_MS = 300;
const CONTEXT_LINES = 2;
/** Of a long stretch within a changed line, this much is shown at each end. */
const CONTEXT_CHARS = 120;

/** Lines that stayed, or lines that gave way to others. */
type Stretch = { same: string } | { before: string; after: string };

function stretchesOf(before: string, after: string): Stretch[] {
  const changes = diffLines(before, after, { timeout: PATIENCE_MS });
  if (!changes) return [{ before, after }];
  const stretches: Stretch[] = [];
  for (const { value, added, removed } of changes) {
    const last = stretches.at(-1);
    if (added && last && "after" in last) last.after = value;
    else if (added) stretches.push({ before: "", after: value });
    else stretches.push(removed ? { before: value, after: "" } : { same: value });
  }
  return stretches;
}

/** A text with its middle folded away. `unit` is what it has been split into. */
function Unchanged({ pieces, context, unit }: { pieces: string[]; context: number; unit: "line" | "character" }) {
  const [isOpen, setOpen] = useState(false);
  const hidden = pieces.length - 2 * context;
  if (isOpen || hidden <= context) return <>{pieces.join("")}</>;
  return (
    <>
      {pieces.slice(0, context).join("")}
      <button type="button" class="link more" onClick={() => setOpen(true)}>
        Show {counted(hidden, `unchanged ${unit}`)}
      </button>
      {unit === "line" && "\n"}
      {pieces.slice(-context).join("")}
    </>
  );
}

function Words({ words }: { words: Change[] }) {
  return words.map(({ value, added, removed }, at) =>
    added || removed ? (
      <mark key={at}>
        <LongText text={value} />
      </mark>
    ) : (
      <Unchanged key={at} pieces={[...value]} context={CONTEXT_CHARS} unit="character" />
    ),
  );
}

function Replaced({ before, after }: { before: string; after: string }) {
  const words = useMemo(
    () => (before && after ? diffWordsWithSpace(before, after, { timeout: PATIENCE_MS }) : undefined),
    [before, after],
  );
  return (
    <>
      {before && (
        <del class="change bad">
          {words ? <Words words={words.filter(({ added }) => !added)} /> : <LongText text={before} />}
        </del>
      )}
      {after && (
        <ins class="change good">
          {words ? <Words words={words.filter(({ removed }) => !removed)} /> : <LongText text={after} />}
        </ins>
      )}
    </>
  );
}

export function Changes({ before, after }: { before: string; after: string }) {
  const stretches = useMemo(() => stretchesOf(`${before}\n`, `${after}\n`), [before, after]);
  return (
    <pre class="source changes">
      {stretches.map((stretch, at) =>
        "same" in stretch ? (
          <span key={at} class="change">
            <Unchanged pieces={stretch.same.split(/(?<=\n)/)} context={CONTEXT_LINES} unit="line" />
          </span>
        ) : (
          <Replaced key={at} {...stretch} />
        ),
      )}
    </pre>
  );
}
