import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ONLY_MASKED } from "../../../js/inbox/masked-edit";
import { TextDiff } from "../listing/Listing";
import type { Detail, Passage } from "../model";
import { useAnswer } from "../state/answer";
import type { OpenLog } from "../state/log";
import { placeOf } from "../state/place";
import { linkTo } from "../state/route";
import { formatCount } from "../text";
import { Badge } from "./Badge";
import { Facts } from "./Facts";
import { Issues } from "./Issues";
import { LongText } from "./LongText";
import { Unanswered } from "./Notice";
import { ProofPart } from "./Proof";
import { Source } from "./Source";

function PassagePart({ title, text, original }: Passage) {
  return (
    <section class="passage" aria-label={title}>
      <h3>{title}</h3>
      {original === undefined ? (
        <pre class="source">
          <span class="source-line">
            <LongText text={text} />
          </span>
        </pre>
      ) : original === text ? (
        <p class="muted">{ONLY_MASKED}</p>
      ) : (
        <TextDiff before={original} after={text} isPart />
      )}
    </section>
  );
}

interface Props {
  log: OpenLog;
  id: number;
  /** Goes under its sentence. */
  children?: ComponentChildren;
}

function Contents({ log, children, detail }: Omit<Props, "id"> & { detail: Detail }) {
  const { id, line, verdict, sentence, facts, passages, issues, proof } = detail;
  return (
    <>
      <header>
        <h2>Line {formatCount(line)}</h2>
        <Badge {...verdict} />
        <a href={linkTo("playground", placeOf(log, detail))}>Edit in the playground</a>
      </header>
      <p class="sentence">{sentence}</p>
      {children}
      <Issues issues={issues} />
      <Facts facts={facts.map(([label, text]) => [label, text && <LongText key={label} text={text} />])} />
      {passages.map((passage) => (
        <PassagePart key={passage.title} {...passage} />
      ))}
      {proof && <ProofPart key={id} proof={proof} isDoubted={issues.length > 0} />}
      <Source log={log} detail={detail} />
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
        <Contents key={detail.value.id} log={log} detail={detail.value}>
          {children}
        </Contents>
      ) : (
        <Unanswered answer={detail} />
      )}
    </section>
  );
}
