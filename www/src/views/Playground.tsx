import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Screening } from "../model";
import { Badge } from "../parts/Badge";
import type { Editor } from "../parts/editor";
import { Issues } from "../parts/Issues";
import { Unanswered } from "../parts/Notice";
import { typeName } from "../rules";
import { useAnswer } from "../state/answer";
import { arriveAt, draft, draftAt, setDraft } from "../state/draft";
import { loading, log } from "../state/log";
import { route } from "../state/route";
import { keyOf, settingsOf } from "../state/subject";
import { sharedWorker } from "../state/worker";
import { EXAMPLES } from "./examples";

function DraftEditor({ screening }: { screening?: Screening }) {
  const parent = useRef<HTMLDivElement>(null);
  const library = useAnswer("editor", () => import("../parts/editor"));
  const [editor, setEditor] = useState<Editor>();
  useEffect(() => {
    if (!library.value || !parent.current) return;
    const created = library.value.createEditor(parent.current, (text) => text !== draft.peek() && setDraft(text));
    const unsubscribe = draft.subscribe(created.setText);
    setEditor(created);
    return () => {
      unsubscribe();
      created.destroy();
    };
  }, [library.value]);
  useEffect(() => screening && editor?.mark(screening), [editor, screening]);
  return library.value ? <div ref={parent} class="card editor" /> : <Unanswered answer={library} />;
}

function Bench() {
  const [text, { subject }] = [draft.value, route.value];
  const question = useMemo(() => ({}), [text, keyOf(subject)]);
  const answer = useAnswer(question, async () =>
    sharedWorker().ask(async (it) => it.screen(text, settingsOf(subject))),
  );
  const screening = answer.value;
  return (
    <div class="panes">
      <DraftEditor screening={screening} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section class="card detail" aria-label="Result" tabIndex={0}>
        {screening ? (
          <>
            <header aria-live="polite">
              <h2>{typeName(screening.type ?? "Result")}</h2>
              <Badge {...screening.verdict} />
            </header>
            <p class="sentence">{screening.sentence}</p>
            <Issues issues={screening.issues} />
          </>
        ) : (
          <Unanswered answer={answer} />
        )}
      </section>
    </div>
  );
}

export function Playground() {
  const { params } = route.value;
  // An edit changes the address too, and that needs no reading.
  const isShown = params.text?.slice(1) === draft.value;
  const key = isShown ? "shown" : JSON.stringify([params, log.value?.key, loading.value !== undefined]);
  const arrival = useAnswer(key, async () => {
    const text = isShown ? draft.peek() : await draftAt(params);
    if (text !== undefined && !isShown && route.peek().params === params) arriveAt(text, params);
    return text !== undefined;
  });
  return (
    <>
      <div class="controls">
        <span class="muted">Edit the record and watch its issues change. Start again from:</span>
        {Object.entries(EXAMPLES).map(([type, example]) => (
          <button key={type} type="button" onClick={() => setDraft(JSON.stringify(example, null, 2))}>
            {typeName(type)}
          </button>
        ))}
      </div>
      {isShown || arrival.value ? <Bench /> : <Unanswered answer={arrival} />}
    </>
  );
}
