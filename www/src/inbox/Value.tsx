// JSON that a model wrote, to be read. All of it is text, and nothing is left out without a button that says so.

import { useState } from "preact/hooks";
import { exactJson, isExactNumber } from "../../../js/exact-json";
import { counted, HIDDEN, visible } from "../text";

const FIRST_CHARACTERS = 5000;
const FIRST_MEMBERS = 100;
/** Below this, members are indented no further: they are shown as JSON. */
const DEEPEST = 5;

function More({ count, noun, onClick }: { count: number; noun: string; onClick: () => void }) {
  if (count <= 0) return null;
  return (
    <button type="button" class="link caution" onClick={onClick}>
      Show {counted(count, `more ${noun}`)}
    </button>
  );
}

/** Each hidden character is spelt out, and marked so that it can't be taken for the same spelling typed. */
export function Text({ text, hasLines = false }: { text: string; hasLines?: boolean }) {
  const [shown, setShown] = useState(FIRST_CHARACTERS);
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
      <More count={Math.min(text.length - shown, shown * 19)} noun="character" onClick={() => setShown(shown * 20)} />
    </bdi>
  );
}

export function Value({ value, depth = 0 }: { value: unknown; depth?: number }) {
  const [shown, setShown] = useState(FIRST_MEMBERS);
  if (typeof value === "string")
    return (
      <span class="string">
        <Text text={value} hasLines />
      </span>
    );
  const entries = typeof value === "object" && value !== null && !isExactNumber(value) ? Object.entries(value) : [];
  if (entries.length === 0 || depth > DEEPEST)
    return (
      <span class="literal">
        <Text text={exactJson(value)} />
      </span>
    );
  return (
    <>
      <dl class="members">
        {entries.slice(0, shown).map(([key, member]) => (
          <div key={key}>
            <dt class="key">
              <Text text={Array.isArray(value) ? `[${key}]` : key} />
            </dt>
            <dd>
              <Value value={member} depth={depth + 1} />
            </dd>
          </div>
        ))}
      </dl>
      <More count={Math.min(entries.length - shown, shown * 19)} noun="member" onClick={() => setShown(shown * 20)} />
    </>
  );
}
