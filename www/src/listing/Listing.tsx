// Texts of many lines, and their differences.

import { useMemo, useState } from "preact/hooks";
import { MARK } from "../../../js/inbox/masked-edit";
import { counted } from "../text";
import { changedLines, isCrlf, type Line, type Piece, patchLines, plainLines, splitLines, withLf } from "./lines";
import { Text, Unfold, useCut } from "./Text";

const FIRST_LINES = 500;
const CONTEXT_LINES = 3;
const CONTEXT_CHARACTERS = 120;

const LOOKS = {
  plain: ["span", ""],
  same: ["span", ""],
  heading: ["span", "patch-heading"],
  added: ["ins", "good"],
  removed: ["del", "bad"],
} as const;

const BLOCK_LOOKS = { file: "numbered", command: "command", patch: "signed" };

/** The words beside a change. A long stretch is folded, so that a change late in a long line is in sight. */
function Unchanged({ text }: Piece) {
  const [isOpen, setOpen] = useState(false);
  if (isOpen || text.length < 4 * CONTEXT_CHARACTERS) return <Text text={text} hasLines />;
  const characters = Array.from(text);
  const hidden = characters.length - 2 * CONTEXT_CHARACTERS;
  return (
    <>
      <Text text={characters.slice(0, CONTEXT_CHARACTERS).join("")} hasLines />
      <Unfold onClick={() => setOpen(true)}>{`Show ${counted(hidden, "unchanged character")}`}</Unfold>
      <Text text={characters.slice(-CONTEXT_CHARACTERS).join("")} hasLines />
    </>
  );
}

function Words({ piece }: { piece: Piece }) {
  if (piece.isChanged === false) return <Unchanged {...piece} />;
  const text = <Text text={piece.text} hasLines />;
  return piece.isChanged ? <b>{text}</b> : text;
}

function Rows({ lines }: { lines: Line[] }) {
  const [shown, more] = useCut(lines.length, FIRST_LINES, "line");
  return (
    <>
      {lines.slice(0, shown).map(({ kind, pieces, number, lacksNewline }, at) => {
        const [Tag, look] = LOOKS[kind];
        return (
          <Tag key={at} class={`line ${look}`} data-number={number}>
            <span>
              {pieces.map((piece, index) => (
                <Words key={index} piece={piece} />
              ))}
              {lacksNewline && <mark class="code">no newline at the end</mark>}
            </span>
          </Tag>
        );
      })}
      {more}
    </>
  );
}

function Stretch({ lines, isFirst, isLast }: { lines: Line[]; isFirst: boolean; isLast: boolean }) {
  const [isOpen, setOpen] = useState(false);
  const [start, end] = [isFirst ? 0 : CONTEXT_LINES, lines.length - (isLast ? 0 : CONTEXT_LINES)];
  if (isOpen || lines[0]?.kind !== "same" || end - start <= CONTEXT_LINES) return <Rows lines={lines} />;
  return (
    <>
      <Rows lines={lines.slice(0, start)} />
      <Unfold onClick={() => setOpen(true)}>{`Show ${counted(end - start, "unchanged line")}`}</Unfold>
      <Rows lines={lines.slice(end)} />
    </>
  );
}

/** Runs of unchanged lines, and the runs between them. */
function stretchesOf(lines: Line[]): Line[][] {
  const stretches: Line[][] = [];
  for (const line of lines) {
    const last = stretches.at(-1);
    if (last && (last[0]?.kind === "same") === (line.kind === "same")) last.push(line);
    else stretches.push([line]);
  }
  return stretches;
}

function Frame({ notes, lines, look }: { notes: (string | false)[]; lines: Line[]; look: string }) {
  const stretches = useMemo(() => stretchesOf(lines), [lines]);
  const [shown, more] = useCut(stretches.length, FIRST_LINES, "part");
  const caption = notes.filter(Boolean).join(" · ");
  return (
    <figure class={`listing ${look}`}>
      {caption && <figcaption>{caption}</figcaption>}
      {stretches.slice(0, shown).map((it, at) => (
        <Stretch key={at} lines={it} isFirst={at === 0} isLast={at === stretches.length - 1} />
      ))}
      {more}
    </figure>
  );
}

/** The caption counts the lines, so that blank ones can't push the last out of mind. */
export function TextBlock({ text, kind = "file" }: { text: string; kind?: "file" | "command" | "patch" }) {
  const lines = useMemo(() => {
    // To a shell, a carriage return is part of a word, so there each is spelt out.
    const shown = isCrlf(text) && kind !== "command" ? withLf(text) : text;
    return kind === "patch" ? patchLines(shown) : plainLines(shown);
  }, [text, kind]);
  const notes = [
    (lines.length !== 1 || kind !== "command") && counted(lines.length, "line"),
    isCrlf(text) && "CRLF line ends",
    kind === "file" && text !== "" && !text.endsWith("\n") && "no newline at the end",
  ];
  // Only a real line has a number, so a long one that wraps can't pass for two.
  const look = kind === "command" && lines.length > 1 ? "numbered" : BLOCK_LOOKS[kind];
  return <Frame notes={notes} lines={lines} look={look} />;
}

/** A part of a file has no line numbers, since they wouldn't be the file's. */
export function TextDiff({ before, after, isPart = false }: { before: string; after: string; isPart?: boolean }) {
  const areCrlf = isCrlf(before) && isCrlf(after);
  const lines = useMemo(
    () => (areCrlf ? changedLines(withLf(before), withLf(after)) : changedLines(before, after)),
    [before, after],
  );
  const countOf = (kind: Line["kind"]): number => lines.filter((line) => line.kind === kind).length;
  const hasLines = splitLines(before).length > 1 || splitLines(after).length > 1;
  const notes = [
    before === after && (before.includes(MARK) ? "Only a masked value can differ" : "The two are the same"),
    hasLines && `${counted(countOf("removed"), "line")} removed, ${counted(countOf("added"), "line")} added`,
    areCrlf && "CRLF line ends",
  ];
  return <Frame notes={notes} lines={lines} look={hasLines && !isPart ? "signed numbered" : "signed"} />;
}
