import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Row } from "../model";
import { useAnswer } from "../state/answer";
import type { OpenLog } from "../state/log";
import { Unanswered } from "./Notice";
import { type ListProps, useRowsInSight, VirtualList } from "./VirtualList";

/** Where a list is narrow, views.css stacks the parts of a row, which must then be taller. */
const STACKED_ROW_REMS = 8;
const narrow = matchMedia("(width < 72rem)");
const isNarrow = signal(narrow.matches);
narrow.addEventListener("change", () => {
  isNarrow.value = narrow.matches;
});

interface Props extends ListProps {
  log: OpenLog;
  ids: Uint32Array;
  /** The position of the selected row. */
  selected: number;
  children: (row: Row, position: number) => ComponentChildren;
}

/** A virtual list, which reads from the log only the rows that are in sight. */
export function RecordList({ log, ids, selected, children, ...list }: Props) {
  const rowRems = isNarrow.value ? STACKED_ROW_REMS : undefined;
  const sight = useRowsInSight(ids.length, selected, [selected, ids, rowRems], rowRems);
  const wanted = sight.positions.map((position) => ids[position] ?? 0);
  const rows = useAnswer(wanted.join(), () => log.worker.ask((it) => it.rows(wanted)));
  return (
    <VirtualList sight={sight} isBusy={rows.isPending} notice={rows.error && <Unanswered answer={rows} />} {...list}>
      {(position) => {
        const row = rows.value?.find(({ id }) => id === (ids[position] ?? 0));
        return row ? children(row, position) : <span class="muted">…</span>;
      }}
    </VirtualList>
  );
}
