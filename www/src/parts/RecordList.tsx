import type { AriaAttributes, ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Row } from "../model";
import { useAnswer } from "../state/answer";
import type { OpenLog } from "../state/log";
import { Unanswered } from "./Notice";
import { Pager } from "./Pager";
import { useVirtualizer } from "./virtualizer";

/** Browsers cap an element's height, Firefox at 17 million pixels, so a longer list comes in pages. */
const PAGE_ROWS = 100_000;
const ROW_REMS = 3.5;

interface Props {
  log: OpenLog;
  label: string;
  kind: "listbox" | "tree";
  ids: Uint32Array;
  /** The position of the selected row. */
  selected: number;
  onSelect: (position: number) => void;
  /** Takes a key that the list has no use for, and says whether it had one. */
  onKey?: (key: string) => boolean;
  ariaOf: (position: number) => AriaAttributes;
  children: (row: Row, position: number) => ComponentChildren;
}

/** A virtual list, which reads from the log only the rows that are in sight. */
export function RecordList({ log, label, kind, ids, selected, onSelect, onKey, ariaOf, children }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const rowHeight = ROW_REMS * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const first = selected - (selected % PAGE_ROWS);
  const virtualizer = useVirtualizer(scroller, Math.min(PAGE_ROWS, ids.length - first), rowHeight);
  const inSight = virtualizer.getVirtualItems().map(({ index }) => first + index);
  // The selected row stays when it is scrolled away, since it is what a screen reader has in focus.
  const positions = [...new Set([...inSight, selected])].sort((a, b) => a - b);
  const wanted = positions.map((position) => ids[position] ?? 0);
  const rows = useAnswer(wanted.join(), () => log.worker.ask((it) => it.rows(wanted)));

  useLayoutEffect(() => virtualizer.scrollToIndex(selected - first), [selected, ids]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.altKey) return;
    const screenful = Math.max(1, Math.floor((scroller.current?.clientHeight ?? 0) / rowHeight) - 1);
    const moves: Record<string, number> = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: screenful,
      PageUp: -screenful,
      End: ids.length,
      Home: -ids.length,
    };
    const move = moves[event.key];
    if (move) onSelect(Math.max(0, Math.min(ids.length - 1, selected + move)));
    if (move || onKey?.(event.key)) event.preventDefault();
  };

  const list = { role: kind, "aria-label": label, "aria-activedescendant": `row-${selected}`, tabIndex: 0, onKeyDown };
  return (
    <div class="card list" style={{ "--rows-height": `${virtualizer.getTotalSize()}px` }}>
      {rows.error && <Unanswered answer={rows} />}
      <div ref={scroller} class="rows" aria-busy={rows.isPending} {...list}>
        <div style={{ height: `${virtualizer.getTotalSize()}px` }}>
          {positions.map((position, at) => {
            const row = rows.value?.find(({ id }) => id === wanted[at]);
            const item = {
              role: kind === "tree" ? ("treeitem" as const) : ("option" as const),
              "aria-selected": position === selected,
              onClick: () => onSelect(position),
              ...ariaOf(position),
            };
            const style = { top: `${(position - first) * rowHeight}px`, height: `${rowHeight}px` };
            return (
              <div key={position} id={`row-${position}`} class="row" style={style} {...item}>
                {row ? children(row, position) : <span class="muted">…</span>}
              </div>
            );
          })}
        </div>
      </div>
      <Pager noun="rows" first={first} size={PAGE_ROWS} total={ids.length} onTurn={onSelect} />
    </div>
  );
}
