import { signal } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Problem } from "../parts/Notice";
import { ThemeButton } from "../parts/ThemeButton";
import { counted, formatCount, visible } from "../text";
import { asks, problem } from "./asks";
import { Calls } from "./Calls";
import { History } from "./History";
import { approver, outage } from "./server";

const hash = signal(location.hash);
addEventListener("hashchange", () => {
  hash.value = location.hash;
});

function Waiting() {
  const [filter, setFilter] = useState("");
  const all = asks.value;
  const calls = useMemo(
    () =>
      all?.filter(({ id, tool, preview, requester }) =>
        [id, tool, preview, requester].join(" ").toLowerCase().includes(filter.toLowerCase()),
      ),
    [all, filter],
  );
  if (calls === undefined) return <p class="empty waiting">Reading…</p>;
  return (
    <>
      <div class="controls">
        <input
          type="search"
          aria-label="Filter the asks"
          placeholder="Filter"
          value={filter}
          onInput={({ currentTarget }) => setFilter(currentTarget.value)}
        />
        <span class="muted" role="status">
          {counted(calls.length, "open ask")}
        </span>
      </div>
      <Calls
        key={filter}
        label="Open asks"
        calls={calls}
        whenEmpty={filter ? "No open ask fits." : "Nothing is waiting. New asks will appear here."}
      />
    </>
  );
}

export function App() {
  const [isHistory, count] = [hash.value === "#history", asks.value?.length ?? 0];
  useEffect(() => {
    document.title = `${count > 0 ? `(${formatCount(count)}) ` : ""}Inbox · gatewright`;
  }, [count]);
  return (
    <>
      <header class="top">
        <span class="brand">
          <img src={document.querySelector<HTMLLinkElement>("link[rel=icon]")?.href} alt="" width="24" height="24" />
          <span>gatewright</span>
        </span>
        <nav aria-label="Views">
          <a href="#waiting" aria-current={isHistory ? undefined : "page"}>
            Waiting{count > 0 && ` (${formatCount(count)})`}
          </a>
          <a href="#history" aria-current={isHistory ? "page" : undefined}>
            History
          </a>
        </nav>
        <div class="actions">
          <ThemeButton />
        </div>
      </header>
      <main>
        {outage.value && (
          <Problem>
            <p>{outage.value}, so this page may be out of date. It keeps trying, and what you have typed is kept.</p>
          </Problem>
        )}
        {problem.value && (
          <Problem>
            <p>Can't read the asks: {problem.value}.</p>
          </Problem>
        )}
        <h1>{isHistory ? "History" : "Waiting"}</h1>
        {isHistory ? <History /> : <Waiting />}
      </main>
      <footer>
        {approver.value && (
          <>
            You decide as <strong>{visible(approver.value)}</strong>.
          </>
        )}
      </footer>
    </>
  );
}
