import type { Place } from "../../../../js/inbox/context";
import { Badge } from "../../parts/Badge";
import { visible } from "../../text";
import { now } from "../server";
import { spanOf, timeOf, VERDICTS } from "../words";
import type { Row } from "./steady";

const SHORT_DETAIL = 30;

/** Names each place with what tells it from its namesakes first, since a row has room for little. */
export function placeNamer(rows: Row[]): (place: Place) => string {
  const shared = new Map<string, string[]>();
  for (const { name, details } of rows.flatMap(({ place }) => place ?? [])) {
    const common = (shared.get(name) ?? details).filter((it) => details.includes(it));
    shared.set(name, common);
  }
  return ({ name, details }) => {
    const common = shared.get(name) ?? [];
    const own = details.filter((it) => !common.includes(it));
    const short = [...own, ...common].map((it) => (it.length > SHORT_DETAIL ? it.replace(/^\w+=(\w+:\/\/)?/, "") : it));
    return [name, ...short].join(" · ");
  };
}

function Age({ since }: { since: number }) {
  return <>{spanOf(now.value - since)} ago</>;
}

export function CallRow({ row, where, isInHistory }: { row: Row; where: string | undefined; isInHistory: boolean }) {
  const { tool, status, preview, requester, calledAt, decision, isGone } = row;
  const people = [decision, requester && `for ${requester}`].filter(Boolean).map((it) => ` · ${it}`);
  const verdict =
    isGone && !isInHistory && status === "pending" ? ({ tone: "neutral", label: "Closed" } as const) : VERDICTS[status];
  return (
    <div class="row-text">
      <span class="row-title">
        <strong>{visible(tool)}</strong>
        <span class="mono">{visible(preview)}</span>
        <Badge {...verdict} />
      </span>
      {where && <span title={visible(where)}>{visible(where)}</span>}
      <span class="muted">
        {calledAt !== undefined && (isInHistory ? timeOf(calledAt) : <Age since={calledAt} />)}
        {visible(people.join(""))}
      </span>
    </div>
  );
}
