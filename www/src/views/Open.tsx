import { useEffect, useState } from "preact/hooks";
import cleanSample from "../../../examples/logs/clean.jsonl?url";
import defectsSample from "../../../examples/logs/defects.jsonl?url";
import { FileButton } from "../parts/FileButton";
import { Icon } from "../parts/Icon";
import { open, openText, setAt, setVocabulary } from "../state/log";
import { route } from "../state/route";
import { DEFAULT_AT } from "../state/subject";
import { visible } from "../text";

/** By its path from the page, so that a link to a sample works wherever the page is put. */
function openSample(url: string): void {
  void open(url.replace(new URL(".", location.href).href, ""));
}

function Paste() {
  const [text, setText] = useState("");
  return (
    <section class="card stack">
      <h2>
        <label for="pasted">Paste a log</label>
      </h2>
      <textarea
        id="pasted"
        rows={5}
        spellcheck={false}
        placeholder='{"tool":"bash","gate":{"disposition":{"kind":"allowed"}}}'
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button type="button" onClick={() => openText(text)}>
        Audit this text
      </button>
    </section>
  );
}

function Options() {
  const { at: inForce = DEFAULT_AT, words, wordsFile = "" } = route.value.subject;
  const [at, setDraft] = useState(inForce);
  useEffect(() => setDraft(inForce), [inForce]);
  return (
    <section class="card stack">
      <h2>Options</h2>
      <div>
        <div class="controls">
          <FileButton label="Choose a vocabulary" onFile={setVocabulary} />
          {words && (
            <>
              <span class="mono">{visible(wordsFile)}</span>
              <button type="button" onClick={() => setVocabulary(undefined)}>
                Remove
              </button>
            </>
          )}
        </div>
        <p class="hint">A JSON file with your deployment's own origins, ask classes and causes.</p>
      </div>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void setAt(at);
        }}
      >
        <div class="controls">
          <label for="at">Records are at</label>
          <input
            id="at"
            class="mono"
            size={14}
            spellcheck={false}
            autocapitalize="off"
            value={at}
            onInput={(event) => setDraft(event.currentTarget.value)}
          />
          <button type="submit">Apply</button>
        </div>
        <p class="hint">
          The member that holds a record, such as payload.outcome, or two dots for anywhere. Bare records are always
          found.
        </p>
      </form>
    </section>
  );
}

export function Open() {
  return (
    <>
      <section class="drop-zone">
        <Icon name="upload" />
        <h2>Drop a log here</h2>
        <p class="muted">
          See what your agents were allowed to do, who decided, what failed, and which records contradict themselves.
        </p>
        <div class="controls">
          <FileButton label="Choose a file" isPrimary onFile={(file) => open(file)} />
          <button type="button" onClick={() => openSample(defectsSample)}>
            Sample with defects
          </button>
          <button type="button" onClick={() => openSample(cleanSample)}>
            Clean sample
          </button>
        </div>
        <p class="hint">JSON Lines or JSON, plain or gzipped. It stays on this device.</p>
      </section>
      <div class="halves">
        <Paste />
        <Options />
      </div>
    </>
  );
}
