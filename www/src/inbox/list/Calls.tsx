import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { summaryOf } from "../../../../js/inbox/summary";
import type { Summary } from "../../../../js/inbox/wire";
import { useRowsInSight, VirtualList } from "../../parts/VirtualList";
import { counted, formatCount } from "../../text";
import { CallPane } from "../call/CallPane";
import { useKept } from "../kept";
import { CallRow, placeNamer } from "./CallRow";
import { type Row, useSteadyRows } from "./steady";

type Kind = "asks" | "calls";

interface ListProps {
  kind: Kind;
  rows: Row[];
  id: string | undefined;
  select: (id: string | undefined) => void;
}

function List({ kind, rows, id, select }: ListProps) {
  const selected = rows.findIndex((it) => it.id === id);
  const sight = useRowsInSight(rows.length, selected, [id]);
  const nameOf = useMemo(() => placeNamer(rows), [rows]);
  return (
    <VirtualList
      sight={sight}
      label={kind === "asks" ? "Open asks" : "Calls"}
      kind="listbox"
      onSelect={(position) => select(rows[position]?.id)}
      ariaOf={(position) => ({ "aria-posinset": position + 1, "aria-setsize": rows.length })}
    >
      {(position) => {
        const row = rows[position] as Row;
        return <CallRow row={row} where={row.place && nameOf(row.place)} isInHistory={kind === "calls"} />;
      }}
    </VirtualList>
  );
}

/** From the list, an arrow key reaches the next ask. */
const focusList = (): void => document.querySelector<HTMLElement>("[role=listbox]")?.focus({ preventScroll: true });

interface Props {
  kind: Kind;
  calls: Summary[];
  /** How many there are, in words. */
  count: string;
  whenEmpty: string;
  /** A button beside the count. */
  children?: ComponentChildren;
}

/** A list beside its selected call. Only the approver moves the selection, so the buttons never change their subject. */
export function Calls({ kind, calls, count, whenEmpty, children }: Props) {
  const [chosen, keep] = useKept(`selected-${kind}`, "");
  const select = (id = ""): void => keep(() => id);
  const { rows, gone, waiting, catchUp, update } = useSteadyRows(calls, chosen, kind === "asks");
  const id = (rows.find((it) => it.id === chosen) ?? rows[0])?.id;
  useEffect(() => {
    if (id !== undefined && id !== chosen) select(id);
  }, [id]);
  const [picked, setPicked] = useState<string>();
  const pick = (it: string | undefined): void => {
    setPicked(it);
    select(it);
  };
  const onCatchUp = (): void => {
    catchUp();
    focusList();
  };
  return (
    <>
      <div class="tally">
        <span class="muted" role="status">
          {count}
        </span>
        {children}
        {gone + waiting > 0 && (
          <button type="button" class="link" onClick={onCatchUp}>
            {waiting > 0 ? `Show ${counted(waiting, "new call")}` : `Clear ${formatCount(gone)} closed`}
          </button>
        )}
      </div>
      {id === undefined ? (
        <p class="card empty">{whenEmpty}</p>
      ) : (
        <div class="panes">
          <List kind={kind} rows={rows} id={id} select={pick} />
          <CallPane
            key={id}
            id={id}
            isPicked={id === picked}
            onChange={(story) => update(summaryOf(story))}
            onDone={focusList}
          />
        </div>
      )}
    </>
  );
}
