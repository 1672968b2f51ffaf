import { useState } from "preact/hooks";
import type { Detail, SourceLine } from "../model";
import { useAnswer } from "../state/answer";
import type { OpenLog } from "../state/log";
import { visibleLines } from "../text";
import { Codes } from "./Badge";
import { LongText, STEP_CHARS } from "./LongText";
import { Unanswered } from "./Notice";

function Line({ text, isMarked, codes }: SourceLine) {
  const [, indent, key, rest] = /^( *)("(?:[^"\\]|\\.)*":)?(.*)$/s.exec(text) ?? [];
  const Text = isMarked ? "mark" : "span";
  return (
    <span class={isMarked ? "source-line marked" : "source-line"}>
      {indent}
      <Text>
        <span class="key">{key}</span>
        {rest}
      </Text>
      <Codes codes={codes} />
    </span>
  );
}

function Whole({ log, id }: { log: OpenLog; id: number }) {
  const whole = useAnswer(id, () => log.worker.ask((it) => it.whole(id)));
  if (whole.value === undefined) return <Unanswered answer={whole} />;
  return (
    <pre class="source">
      <span class="source-line">
        <LongText text={whole.value} first={STEP_CHARS}>
          {visibleLines}
        </LongText>
      </span>
    </pre>
  );
}

/** An entry's JSON, with each fault marked. */
export function Source({ log, detail: { id, lines, isCut } }: { log: OpenLog; detail: Detail }) {
  const [wantsWhole, setWantsWhole] = useState(false);
  if (wantsWhole) return <Whole log={log} id={id} />;
  return (
    <>
      <pre class="source">
        {lines.map((it, at) => (
          <Line key={at} {...it} />
        ))}
      </pre>
      {isCut && (
        <p class="muted">
          This is only its start.{" "}
          <button type="button" class="link" onClick={() => setWantsWhole(true)}>
            Show the whole text
          </button>
        </p>
      )}
    </>
  );
}
