import type { CallStory } from "gatewright";
import { useEffect, useState } from "preact/hooks";
import type { Summary } from "../../../js/inbox/wire";
import { Badge } from "../parts/Badge";
import { useRowsInSight, VirtualList } from "../parts/VirtualList";
import { visible } from "../text";
import { CallPane } from "./CallPane";
import { now } from "./server";
import { spanOf, VERDICTS } from "./words";

function Row({ tool, status, preview, requester, calledAt }: Summary) {
  return (
    <>
      <div class="row-text">
        <span class="row-title">
          <strong>{visible(tool)}</strong>
          <span class="mono">{visible(preview)}</span>
        </span>
        <span class="muted">
          {[calledAt && `${spanOf(now.value - calledAt)} ago`, requester && `for ${visible(requester)}`]
            .filter(Boolean)
            .join(" · ")}
        </span>
      </div>
      <Badge {...VERDICTS[status]} />
    </>
  );
}

interface ListProps {
  label: string;
  calls: Summary[];
  id: string | undefined;
  select: (id: string | undefined) => void;
}

function List({ label, calls, id, select }: ListProps) {
  const sight = useRowsInSight(
    calls.length,
    calls.findIndex((it) => it.id === id),
    [id],
  );
  const ariaOf = (position: number) => ({ "aria-posinset": position + 1, "aria-setsize": calls.length });
  return (
    <VirtualList
      sight={sight}
      label={label}
      kind="listbox"
      onSelect={(position) => select(calls[position]?.id)}
      ariaOf={ariaOf}
    >
      {(position) => <Row {...(calls[position] as Summary)} />}
    </VirtualList>
  );
}

interface Props {
  label: string;
  calls: Summary[];
  whenEmpty: string;
  onChange?: (story: CallStory) => void;
}

/** A list beside its selected call. Only the approver moves the selection, so the buttons never change their subject. */
export function Calls({ label, calls, whenEmpty, onChange = () => {} }: Props) {
  const [id, select] = useState<string | undefined>(undefined);
  useEffect(() => select((chosen) => chosen ?? calls[0]?.id), [calls]);
  const empty = <p class="card empty">{whenEmpty}</p>;
  if (id === undefined) return empty;
  return (
    <div class="panes">
      {calls.length > 0 ? <List label={label} calls={calls} id={id} select={select} /> : empty}
      <CallPane key={id} id={id} onChange={onChange} />
    </div>
  );
}
