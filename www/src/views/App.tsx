import type { FunctionComponent } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../parts/Icon";
import { Problem } from "../parts/Notice";
import { OptionsInForce } from "../parts/OptionsInForce";
import { Located } from "../parts/Place";
import { ThemeButton } from "../parts/ThemeButton";
import { exportReport, loading, log, type OpenLog, problem } from "../state/log";
import { linkTo, route, type View } from "../state/route";
import { formatBytes } from "../text";
import { DropAndPaste } from "./DropAndPaste";
import { Loading } from "./Loading";
import { Missions } from "./Missions";
import { Open } from "./Open";
import { Overview } from "./Overview";
import { Playground } from "./Playground";
import { Records } from "./Records";
import { Runs } from "./Runs";

const TITLES: Record<View, string> = {
  overview: "Overview",
  records: "Records",
  runs: "Gate runs",
  missions: "Missions",
  playground: "Playground",
  open: "Open a log",
};

const LOG_VIEWS: Partial<Record<View, FunctionComponent<{ log: OpenLog }>>> = {
  overview: Overview,
  records: Records,
  runs: Runs,
  missions: Missions,
};

function Header({ view }: { view: View }) {
  const current = log.value;
  const tabs: View[] = current ? ["overview", "records", "runs", "missions", "playground"] : ["open", "playground"];
  return (
    <header class="top">
      <span class="brand">
        <img src="icon.svg" alt="" width="24" height="24" />
        <span>gatewright</span>
      </span>
      <nav aria-label="Views">
        {tabs.map((tab) => (
          <a key={tab} href={linkTo(tab)} aria-current={tab === view ? "page" : undefined}>
            {TITLES[tab]}
          </a>
        ))}
      </nav>
      <div class="actions">
        {current && (
          <>
            <a class="button" href={linkTo("open")}>
              <Icon name="upload" /> Open
            </a>
            <button type="button" aria-label="Export the report" onClick={() => exportReport(current)}>
              <Icon name="download" /> Export
            </button>
          </>
        )}
        <ThemeButton />
      </div>
    </header>
  );
}

export function App() {
  const current = log.value;
  const view = current || route.value.view === "playground" ? route.value.view : "open";
  const LogView = LOG_VIEWS[view];
  const main = useRef<HTMLElement>(null);
  const isLoading = loading.value !== undefined;

  useLayoutEffect(() => {
    document.title = [TITLES[view], current?.name, "gatewright"].filter(Boolean).join(" · ");
    scrollTo(0, 0);
  }, [view, current]);

  // Each of these can remove the control that had the focus.
  useEffect(() => {
    if (current && document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, [view, current, isLoading]);

  return (
    <>
      <Header view={view} />
      <main ref={main} class={`view-${view}`} tabIndex={-1}>
        {problem.value && (
          <Problem>
            <p>{problem.value}.</p>
            <button
              type="button"
              onClick={() => {
                problem.value = undefined;
              }}
            >
              Dismiss
            </button>
          </Problem>
        )}
        <Loading />
        <div class="heading">
          <h1>{TITLES[view]}</h1>
          {current && LogView && (
            <p class="muted">
              <span class="mono">{current.name}</span> · {formatBytes(current.bytes)}
            </p>
          )}
          <OptionsInForce />
        </div>
        {current && LogView && (
          <Located key={current.key} log={current}>
            <LogView log={current} />
          </Located>
        )}
        {view === "playground" && <Playground />}
        {view === "open" && <Open />}
      </main>
      <footer>
        <Icon name="lock" /> Your log is read in this tab. Nothing leaves the browser.
      </footer>
      <DropAndPaste />
    </>
  );
}
