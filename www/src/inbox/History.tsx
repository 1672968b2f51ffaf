import type { CallStory } from "gatewright";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Summary } from "../../../js/inbox/wire";
import { Problem } from "../parts/Notice";
import { counted, messageOf } from "../text";
import { Calls } from "./Calls";
import { list } from "./server";
import { VERDICTS } from "./words";

const TYPING_MS = 250;

interface Found {
  /** The search that found these. */
  search?: string;
  calls: Summary[];
  next?: string | undefined;
  fault?: string;
}

export function History() {
  const [words, setWords] = useState("");
  const [status, setStatus] = useState("");
  const [found, setFound] = useState<Found>({ calls: [] });
  const latest = useRef(0);

  async function find({ calls: earlier, next: from }: Found): Promise<void> {
    const [turn, search] = [++latest.current, `${status} ${words}`];
    const result = await list("calls", { words, status, from }).then(
      ({ calls, next }): Found => ({ search, calls: [...earlier, ...calls], next }),
      (error: unknown): Found => ({ search, calls: earlier, next: from, fault: messageOf(error) }),
    );
    if (turn === latest.current) setFound(result);
  }

  useEffect(() => {
    const timer = setTimeout(find, words ? TYPING_MS : 0, { calls: [] });
    return () => clearTimeout(timer);
  }, [words, status]);

  const onChange = ({ id, status }: CallStory): void =>
    setFound((now) => ({ ...now, calls: now.calls.map((it) => (it.id === id ? { ...it, status } : it)) }));

  return (
    <>
      <div class="controls">
        <input
          type="search"
          aria-label="Search the history"
          placeholder="Tool, person, argument…"
          value={words}
          onInput={({ currentTarget }) => setWords(currentTarget.value)}
        />
        <select aria-label="Status" value={status} onChange={({ currentTarget }) => setStatus(currentTarget.value)}>
          <option value="">Any status</option>
          {Object.entries(VERDICTS).map(([value, { label }]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
        <span class="muted" role="status">
          {counted(found.calls.length, "call")}
          {found.next && " so far"}
        </span>
        {found.next && (
          <button type="button" onClick={() => find(found)}>
            Look further back
          </button>
        )}
      </div>
      {found.fault && (
        <Problem>
          <p>Can't search: {found.fault}.</p>
        </Problem>
      )}
      {found.search !== undefined && (
        <Calls
          key={found.search}
          label="Calls"
          calls={found.calls}
          whenEmpty={found.next ? "None of the latest calls fits." : "No call fits."}
          onChange={onChange}
        />
      )}
    </>
  );
}
