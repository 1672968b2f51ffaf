import { signal } from "@preact/signals";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Screening } from "../model";
import { Badge } from "../parts/Badge";
import type { Editor } from "../parts/editor";
import { Issues } from "../parts/Issues";
import { Unanswered } from "../parts/Notice";
import { typeName } from "../rules";
import { useAnswer } from "../state/answer";
import { log, settings } from "../state/log";
import { amend, route } from "../state/route";
import { sharedWorker } from "../state/worker";
import { EXAMPLES } from "./examples";

/** Outside the view, so that an edit outlasts a visit to another. */
const draft = signal(JSON.stringify(EXAMPLES.gateOutcome, null, 2));

function setDraft(text: string): void {
  draft.value = text;
}

function DraftEditor({ screening }: { screening?: Screening }) {
  const parent = useRef<HTMLDivElement>(null);
  const library = useAnswer("editor", () => import("../parts/editor"));
  const [editor, setEditor] = useState<Editor>();
  useEffect(() => {
    if (!library.value || !parent.current) return;
    const created = library.value.createEditor(parent.current, setDraft);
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

export function Playground() {
  const { record } = route.value.params;
  const copying = useAnswer(record, async () => {
    if (record === undefined || !log.value) return;
    setDraft(await log.value.worker.ask((it) => it.text(Number(record))));
    // Or else Back would copy it again, over the edits.
    if (route.value.view === "playground") amend({ record: undefined });
  });
  const [text, options] = [draft.value, settings.value];
  const question = useMemo(() => ({ text, options }), [text, options]);
  const answer = useAnswer(question, () => sharedWorker().ask((it) => it.screen(text, options)));
  const screening = answer.value;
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
      {copying.error && <Unanswered answer={copying} />}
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
    </>
  );
}
