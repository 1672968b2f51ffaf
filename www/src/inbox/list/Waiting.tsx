import { useMemo } from "preact/hooks";
import { Problem } from "../../parts/Notice";
import { counted, formatCount } from "../../text";
import { useKept } from "../kept";
import { asks, stillOpen } from "./asks";
import { Calls } from "./Calls";
import { useSearch } from "./polling";

export function Waiting() {
  const [filter, keep] = useKept("filter", "");
  const words = filter.trim();
  // The handler filters, since the page has only the start of each ask's arguments.
  const { found, fault } = useSearch("asks", words ? { words } : undefined);
  const all = asks.value;
  const calls = useMemo(() => (found ? stillOpen(found.calls) : all), [found, all]);
  const total = counted(Math.max(all?.length ?? 0, calls?.length ?? 0), "open ask");
  return (
    <>
      <div class="controls search">
        <input
          type="search"
          aria-label="Filter the asks"
          placeholder="Server, tool, run, argument…"
          value={filter}
          onInput={({ currentTarget }) => keep(() => currentTarget.value)}
        />
      </div>
      {fault && (
        <div class="alerts">
          <Problem>
            <p>Can't filter: {fault}.</p>
          </Problem>
        </div>
      )}
      {calls ? (
        <Calls
          key={found?.search}
          kind="asks"
          calls={calls}
          count={found ? `${formatCount(calls.length)} of ${total}` : total}
          whenEmpty={found ? "No open ask fits." : "Nothing is waiting. New asks will appear here."}
        />
      ) : (
        <p class="empty waiting">Reading…</p>
      )}
    </>
  );
}
