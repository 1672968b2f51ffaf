// A list whose rows stay where they are while a person may be about to click one.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Summary } from "../../../../js/inbox/wire";

/** How long the pointer must have been off the list before it catches up. */
const CALM_MS = 4000;
const CHECK_MS = 250;

/** A row that `isGone` has left the list, and only keeps its place. */
export type Row = Summary & { isGone?: boolean };

/** The rows in their old places. New ones join at the end if that is where they belong, and otherwise wait. */
function merged(rows: Row[], latest: Summary[], growsAtEnd: boolean): Row[] {
  const byId = new Map(latest.map((it) => [it.id, it]));
  const known = new Set(rows.map(({ id }) => id));
  const start = growsAtEnd ? 0 : latest.findLastIndex(({ id }) => known.has(id)) + 1;
  const kept = rows.map((row) => byId.get(row.id) ?? { ...row, isGone: true });
  return [...kept, ...latest.slice(start).filter(({ id }) => !known.has(id))];
}

/** A finger gives no warning, so on a touch screen the list catches up only when it is told to. */
const mayBeAimedAt = (): boolean =>
  !document.hidden && (matchMedia("(pointer: coarse)").matches || document.querySelector(".list:hover") !== null);

export function useSteadyRows(latest: Summary[], selected: string | undefined, growsAtEnd: boolean) {
  const shown = useRef<Row[]>([]);
  const [turn, setTurn] = useState(0);
  const rows = useMemo(() => {
    shown.current = merged(shown.current, latest, growsAtEnd);
    return shown.current;
  }, [latest, turn]);
  const gone = rows.filter(({ id, isGone }) => isGone && id !== selected).length;
  const waiting = latest.length - rows.filter(({ isGone }) => !isGone).length;

  const replace = (next: Row[]): void => {
    shown.current = next;
    setTurn((it) => it + 1);
  };
  const catchUp = useRef(() => {});
  catchUp.current = () => {
    const kept = rows.filter(({ id, isGone }) => !isGone || id === selected);
    if (growsAtEnd) return replace(kept);
    const all = [...latest, ...kept.filter(({ isGone }) => isGone)];
    replace(all.sort((left, right) => (right.calledAt ?? 0) - (left.calledAt ?? 0)));
  };

  const isBehind = gone + waiting > 0;
  useEffect(() => {
    if (!isBehind) return;
    let calmSince = performance.now();
    const timer = setInterval(() => {
      if (mayBeAimedAt()) calmSince = performance.now();
      else if (performance.now() - calmSince > CALM_MS) catchUp.current();
    }, CHECK_MS);
    return () => clearInterval(timer);
  }, [isBehind]);

  return {
    rows,
    gone,
    waiting,
    catchUp: () => catchUp.current(),
    update: (row: Summary) => replace(shown.current.map((it) => (it.id === row.id ? row : it))),
  };
}
