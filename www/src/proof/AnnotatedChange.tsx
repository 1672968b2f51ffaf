import type { Proof } from "gatewright";
import type { ShownFile } from "../../../js/cli/verify/shown-file";
import { Badge } from "../parts/Badge";
import { counted, formatCount, visible } from "../text";
import { Lines, NotePart } from "./Lines";
import { type Note, notesByFile, rankOfFile, tally } from "./notes";
import { rowsOf, stretchesOf } from "./stretches";

/** A file with more changed lines than this, and no note, starts folded. */
const MAX_OPEN_LINES = 400;

function sidesOf({ split }: Proof): Map<string, string> {
  const sides = { source: split.source, "source and tests": split.both, tests: split.tests };
  return new Map(Object.entries(sides).flatMap(([side, paths]) => paths.map((path) => [path, side])));
}

function countOf(file: ShownFile | undefined, kind: string): number {
  return file?.lines.filter((it) => it[0] === kind).length ?? 0;
}

function wordsOn(file: ShownFile): string {
  const [added, removed] = [countOf(file, "added"), countOf(file, "removed")];
  const status = file.from === undefined ? file.status : `moved from ${visible(file.from)}`;
  if (added + removed > 0) return `${status}, +${formatCount(added)} −${formatCount(removed)}`;
  return status === "changed" && !file.omission ? "only its mode or its encoding changed" : status;
}

interface FileProps {
  path: string;
  side: string | undefined;
  notes: Note[];
  file: ShownFile | undefined;
}

function FilePart({ path, side, notes, file }: FileProps) {
  const rows = file ? rowsOf(file, notes) : [];
  const placed = new Set(rows.flatMap((it) => it.notes));
  const changed = countOf(file, "added") + countOf(file, "removed");
  const title = (
    <>
      <span class="mono">{visible(path)}</span>{" "}
      <span class="muted">{[side, file ? wordsOn(file) : !side && "unchanged"].filter(Boolean).join(": ")}</span>{" "}
      {tally(notes).map((it) => (
        <Badge key={it.label} {...it} />
      ))}
    </>
  );
  if (notes.length + changed === 0 && !file?.omission)
    return (
      <li class="file">
        <p class="title">{title}</p>
      </li>
    );
  return (
    <li class="file">
      <details open={notes.length > 0 || changed <= MAX_OPEN_LINES}>
        <summary class="title">{title}</summary>
        {file?.omission && <p class="gap">{file.omission}</p>}
        {notes.map((note, at) => !placed.has(note) && <NotePart key={at} note={note} isBeside={false} />)}
        <Lines stretches={stretchesOf(rows)} />
      </details>
    </li>
  );
}

interface Props {
  proof: Proof;
  isDoubted: boolean;
  files: ShownFile[] | undefined;
}

/** Each file of a change, with what the proof says on its lines. */
export function AnnotatedChange({ proof, isDoubted, files }: Props) {
  const moves = new Map(files?.flatMap(({ from, path }) => (from === undefined ? [] : [[from, path]])));
  const [notes, sides] = [notesByFile(proof, isDoubted, moves), sidesOf(proof)];
  const texts = new Map(files?.map((it) => [it.path, it]));
  const paths = [...new Set([...sides.keys(), ...texts.keys(), ...notes.keys()])].filter((it) => !moves.has(it));
  paths.sort((one, other) => rankOfFile(notes.get(one)) - rankOfFile(notes.get(other)));
  const { entered = 0, unentered = 0, unknown = 0, exempt = 0, functions = [] } = proof.change ?? {};
  const unlisted = entered + unentered + unknown + exempt - functions.length;
  return (
    <>
      <ul class="change" aria-label="The change">
        {paths.map((path) => (
          <FilePart
            key={path}
            path={path}
            side={sides.get(path)}
            notes={notes.get(path) ?? []}
            file={texts.get(path)}
          />
        ))}
      </ul>
      {proof.state === "FAILED" && functions.length > 0 && (
        <p class="muted">The change failed, so verify didn't go on to learn which functions the tests enter.</p>
      )}
      {unlisted > 0 && <p class="muted">The proof has no room to list {counted(unlisted, "more changed function")}.</p>}
      {!proof.change && <p class="muted">This proof is from before functions were followed, so none is marked.</p>}
      {!files && (
        <p class="muted">
          A log has only the lines that it quotes. <span class="mono">verify --html</span> shows the whole diff.
        </p>
      )}
    </>
  );
}
