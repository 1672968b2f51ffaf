import type { AriaAttributes, ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Pager } from "./Pager";
import { useVirtualizer } from "./virtualizer";

/** Browsers cap an element's height, Firefox at 17 million pixels, so a longer list comes in pages. */
const PAGE_ROWS = 100_000;
const ROW_REMS = 3.5;

/** Which of `count` rows are in sight. The selected one is scrolled to when `anchor` changes; -1 is none. */
export function useRowsInSight(count: number, selected: number, anchor: unknown[], rowRems = ROW_REMS) {
  const scroller = useRef<HTMLDivElement>(null);
  const rowHeight = rowRems * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const first = Math.max(0, selected - (selected % PAGE_ROWS));
  const virtualizer = useVirtualizer(scroller, Math.min(PAGE_ROWS, count - first), rowHeight);
  const inSight = virtualizer.getVirtualItems().map(({ index }) => first + index);
  // The selected row stays when it is scrolled away, since it is what a screen reader has in focus.
  const positions = [...new Set([...inSight, selected])].filter((it) => it >= 0).sort((a, b) => a - b);
  useLayoutEffect(() => {
    if (selected >= 0) virtualizer.scrollToIndex(selected - first);
  }, anchor);
  return { count, selected, scroller, rowHeight, first, positions, height: virtualizer.getTotalSize() };
}

export interface ListProps {
  label: string;
  kind: "listbox" | "tree";
  onSelect: (position: number) => void;
  /** Takes a key that the list has no use for, and says whether it had one. */
  onKey?: (key: string) => boolean;
  ariaOf: (position: number) => AriaAttributes;
}

interface Props extends ListProps {
  sight: ReturnType<typeof useRowsInSight>;
  isBusy?: boolean;
  notice?: ComponentChildren;
  children: (position: number) => ComponentChildren;
}

/** On a phone the selected row's pane is below the list, so the list goes to the top to make room for it. */
function showPane(rows: HTMLElement | null): void {
  if (matchMedia("(width < 56rem)").matches) rows?.closest(".panes")?.scrollIntoView({ block: "start" });
}

export function VirtualList({ sight, label, kind, onSelect, onKey, ariaOf, isBusy, notice, children }: Props) {
  const { count, selected, scroller, rowHeight, first, positions, height } = sight;
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.altKey) return;
    const screenful = Math.max(1, Math.floor((scroller.current?.clientHeight ?? 0) / rowHeight) - 1);
    const moves: Record<string, number> = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: screenful,
      PageUp: -screenful,
      End: count,
      Home: -count,
    };
    const move = moves[event.key];
    if (move) onSelect(Math.max(0, Math.min(count - 1, selected + move)));
    if (move || onKey?.(event.key)) event.preventDefault();
  };

  const active = selected < 0 ? undefined : `row-${selected}`;
  const list = { role: kind, "aria-label": label, "aria-activedescendant": active, tabIndex: 0, onKeyDown };
  return (
    <div class="card list" style={{ "--rows-height": `${height}px` }}>
      {notice}
      <div ref={scroller} class="rows" aria-busy={isBusy} {...list}>
        <div style={{ height: `${height}px` }}>
          {positions.map((position) => {
            const item = {
              role: kind === "tree" ? ("treeitem" as const) : ("option" as const),
              "aria-selected": position === selected,
              onClick: (event: MouseEvent) => {
                onSelect(position);
                if ((event as PointerEvent).pointerType === "touch") showPane(scroller.current);
              },
              ...ariaOf(position),
            };
            const style = { top: `${(position - first) * rowHeight}px`, height: `${rowHeight}px` };
            return (
              <div key={position} id={`row-${position}`} class="row" style={style} {...item}>
                {children(position)}
              </div>
            );
          })}
        </div>
      </div>
      <Pager noun="rows" first={first} size={PAGE_ROWS} total={count} onTurn={onSelect} />
    </div>
  );
}
