import { Badge } from "../parts/Badge";
import { counted, formatCount, visible, visibleLines } from "../text";
import { Folded } from "./Folded";
import type { Note } from "./notes";
import type { Row, Stretch } from "./stretches";

const MAX_LINE_CHARS = 5000;
const MARKS = { same: "span", removed: "del", added: "ins" } as const;

/** `isBeside` says that the file's own lines are shown, so that the note needn't name or quote its line. */
export function NotePart({ note, isBeside }: { note: Note; isBeside: boolean }) {
  const { line, verdict, name, words, quote, failure, isRepeat } = note;
  return (
    <div class={`note ${verdict.tone}`}>
      <p>
        {!isBeside && line !== undefined && <span class="muted">Line {formatCount(line)} </span>}
        <Badge {...verdict} /> {name && <span class="mono">{visible(name)} </span>}
        {visible(words)}
      </p>
      {!isBeside && quote && <p class="quote mono">{visible(quote)}</p>}
      <Folded summary="Its failure" text={failure} open={isBeside && !isRepeat} />
    </div>
  );
}

/** A changed line says how it ends if that is unusual, since the change may be nothing else. */
function endingOf({ kind, text }: Row, showsReturns: boolean): string {
  if (kind === "same") return "";
  if (!text.endsWith("\n")) return "no line break at the end";
  return showsReturns && text.endsWith("\r\n") ? "CRLF" : "";
}

function Line({ row, showsReturns }: { row: Row; showsReturns: boolean }) {
  const text = row.text.replace(/\r?\n$/, "");
  const cut = text.length - MAX_LINE_CHARS;
  const aside = cut > 0 ? `${counted(cut, "more character")} left out` : endingOf(row, showsReturns);
  const Mark = MARKS[row.kind];
  return (
    <>
      <div class={`code-line ${row.kind}`} data-old={row.oldLine} data-new={row.newLine}>
        <Mark>
          {visibleLines(text.slice(0, MAX_LINE_CHARS))}
          {aside && <small>{aside}</small>}
        </Mark>
      </div>
      {row.notes.map((note, at) => (
        <NotePart key={at} note={note} isBeside />
      ))}
    </>
  );
}

function describe(rows: Row[]): string {
  const changed = rows.filter((it) => it.kind !== "same").length;
  if (changed === 0) return counted(rows.length, "unchanged line");
  return `${counted(rows.length, "more line")}, ${formatCount(changed)} of them changed`;
}

export function Lines({ stretches }: { stretches: Stretch[] }) {
  const all = stretches.flatMap((it) => it.rows);
  const showsReturns = all.some((it) => /(?<!\r)\n$/.test(it.text));
  return stretches.map(({ how, rows }, at) => {
    if (how === "left out") {
      return (
        <p key={at} class="gap">
          Left out of this page: {describe(rows)}
        </p>
      );
    }
    const lines = rows.map((row, place) => <Line key={place} row={row} showsReturns={showsReturns} />);
    if (how === "shown") return lines;
    return (
      <details key={at}>
        <summary class="gap">Show {describe(rows)}</summary>
        {lines}
      </details>
    );
  });
}
