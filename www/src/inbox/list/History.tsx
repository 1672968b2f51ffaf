import { useState } from "preact/hooks";
import { Problem } from "../../parts/Notice";
import { counted } from "../../text";
import { useKept } from "../kept";
import { VERDICTS } from "../words";
import { Calls } from "./Calls";
import { useSearch } from "./polling";

export function History() {
  const [query, keep] = useKept("search", { words: "", status: "" });
  const [pages, setPages] = useState(1);
  const { found, fault } = useSearch("calls", query, pages);
  const search = (changes: Partial<typeof query>): void => {
    keep((it) => ({ ...it, ...changes }));
    setPages(1);
  };
  return (
    <>
      <div class="controls search">
        <input
          type="search"
          aria-label="Search the history"
          placeholder="Server, tool, person…"
          value={query.words}
          onInput={({ currentTarget }) => search({ words: currentTarget.value })}
        />
        <select
          aria-label="Status"
          value={query.status}
          onChange={({ currentTarget }) => search({ status: currentTarget.value })}
        >
          <option value="">Any status</option>
          {Object.entries(VERDICTS).map(([value, { label }]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      </div>
      {fault && (
        <div class="alerts">
          <Problem>
            <p>Can't search: {fault}.</p>
          </Problem>
        </div>
      )}
      {found && (
        <Calls
          key={found.search}
          kind="calls"
          calls={found.calls}
          count={`${counted(found.calls.length, "call")}${found.hasMore ? " so far" : ""}`}
          whenEmpty={found.hasMore ? "None of the latest calls fits." : "No call fits."}
        >
          {found.hasMore && (
            <button type="button" class="link" onClick={() => setPages(pages + 1)}>
              Look further back
            </button>
          )}
        </Calls>
      )}
    </>
  );
}
