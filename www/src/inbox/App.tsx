import { useEffect } from "preact/hooks";
import { Problem } from "../parts/Notice";
import { ThemeButton } from "../parts/ThemeButton";
import { formatCount, visible } from "../text";
import { LinkedCall } from "./call/LinkedCall";
import { askIn, hash } from "./link";
import { asks, problem } from "./list/asks";
import { History } from "./list/History";
import { Waiting } from "./list/Waiting";
import { SignIn } from "./SignIn";
import { approver, outage, signInWays, signOut } from "./server";

/** The page's title, and what is under it. `ask` is the one call that a link names. */
function viewOf(isHistory: boolean, ask: string | undefined) {
  if (signInWays.value) return ["Sign in", <SignIn key="sign-in" ways={signInWays.value} ask={ask} />];
  if (ask !== undefined) return ["One call", <LinkedCall key={`ask-${ask}`} ask={ask} />];
  return isHistory ? ["History", <History key="history" />] : ["Waiting", <Waiting key="waiting" />];
}

function Who() {
  if (approver.value === undefined || signInWays.value) return null;
  const { approver: name, groups = [], canSignOut } = approver.value;
  return (
    <>
      You decide as <strong>{visible(name)}</strong>
      {groups.length > 0 && `, in ${visible(groups.join(", "))}`}.{" "}
      {canSignOut && (
        <button type="button" onClick={() => signOut().catch(() => {})}>
          Sign out
        </button>
      )}
    </>
  );
}

export function App() {
  const ask = askIn(hash.value);
  const [isHistory, count] = [hash.value === "#history", asks.value?.length ?? 0];
  const [title, view] = viewOf(isHistory, ask);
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
          <a href="#waiting" aria-current={isHistory || ask !== undefined ? undefined : "page"}>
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
        <div class="alerts">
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
        </div>
        <h1>{title}</h1>
        {view}
      </main>
      <footer>
        <Who />
      </footer>
    </>
  );
}
