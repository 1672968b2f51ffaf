import type { Detail, SourceLine } from "../model";
import { useAnswer } from "../state/answer";
import type { OpenLog } from "../state/log";
import { linkTo } from "../state/route";
import { formatCount } from "../text";
import { Badge, Codes } from "./Badge";
import { Facts } from "./Facts";
import { Issues } from "./Issues";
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

function Contents({ id, line, verdict, sentence, facts, issues, lines, isCut }: Detail) {
  return (
    <>
      <header>
        <h2>Line {formatCount(line)}</h2>
        <Badge {...verdict} />
        <a href={linkTo("playground", { record: String(id) })}>Edit in the playground</a>
      </header>
      <p class="sentence">{sentence}</p>
      <Issues issues={issues} />
      <Facts facts={facts} />
      <pre class="source">
        {lines.map((it, at) => (
          <Line key={at} {...it} />
        ))}
      </pre>
      {isCut && <p class="muted">It is too long to show in full; this is its start.</p>}
    </>
  );
}

export function DetailPane({ log, id }: { log: OpenLog; id: number }) {
  const detail = useAnswer(id, () => log.worker.ask((it) => it.detail(id)));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="card detail" aria-label="Selected record" aria-busy={detail.isPending} tabIndex={0}>
      {detail.value ? <Contents {...detail.value} /> : <Unanswered answer={detail} />}
    </section>
  );
}
