import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Detail, SourceLine } from "../model";
import { useAnswer } from "../state/answer";
import type { OpenLog } from "../state/log";
import { placeOf } from "../state/place";
import { linkTo } from "../state/route";
import { formatCount } from "../text";
import { Badge, Codes } from "./Badge";
import { Facts } from "./Facts";
import { Issues } from "./Issues";
import { Unanswered } from "./Notice";
import { ProofPart } from "./Proof";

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

interface Props {
  log: OpenLog;
  id: number;
  /** Goes under its sentence. */
  children?: ComponentChildren;
}

function Contents({ log, children, detail }: Omit<Props, "id"> & { detail: Detail }) {
  const { id, line, verdict, sentence, facts, issues, proof, lines, isCut } = detail;
  return (
    <>
      <header>
        <h2>Line {formatCount(line)}</h2>
        <Badge {...verdict} />
        <a href={linkTo("playground", placeOf(log, id))}>Edit in the playground</a>
      </header>
      <p class="sentence">{sentence}</p>
      {children}
      <Issues issues={issues} />
      <Facts facts={facts} />
      {proof && <ProofPart key={id} proof={proof} isDoubted={issues.length > 0} />}
      <pre class="source">
        {lines.map((it, at) => (
          <Line key={at} {...it} />
        ))}
      </pre>
      {isCut && <p class="muted">It is too long to show in full; this is its start.</p>}
    </>
  );
}

export function DetailPane({ log, id, children }: Props) {
  const pane = useRef<HTMLElement>(null);
  const detail = useAnswer(id, () => log.worker.ask((it) => it.detail(id)));
  useLayoutEffect(() => void pane.current?.scrollTo(0, 0), [detail.value?.id]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section ref={pane} class="card detail" aria-label="Selected record" aria-busy={detail.isPending} tabIndex={0}>
      {detail.value ? (
        <Contents log={log} detail={detail.value}>
          {children}
        </Contents>
      ) : (
        <Unanswered answer={detail} />
      )}
    </section>
  );
}
