// CodeMirror, in a chunk that only the playground loads.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { json } from "@codemirror/lang-json";
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Screening } from "../model";

export interface Editor {
  setText(text: string): void;
  mark(screening: Screening): void;
  destroy(): void;
}

export function createEditor(parent: HTMLElement, onChange: (text: string) => void): Editor {
  const view = new EditorView({
    parent,
    extensions: [
      json(),
      history(),
      lineNumbers(),
      lintGutter(),
      indentOnInput(),
      bracketMatching(),
      highlightSpecialChars(),
      // Tab is left unbound, so that it moves on from the editor.
      keymap.of([...defaultKeymap, ...historyKeymap]),
      syntaxHighlighting(HighlightStyle.define([{ tag: tags.propertyName, class: "key" }])),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "Record as JSON", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
    ],
  });
  return {
    setText(text) {
      if (text === view.state.doc.toString()) return;
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } });
    },
    mark({ text, issues }) {
      // The places in an older text may not exist in this one.
      if (text !== view.state.doc.toString()) return;
      const diagnostics = issues.map(({ from, to, code, message }) => ({ from, to, message: `${code}: ${message}` }));
      view.dispatch(
        setDiagnostics(
          view.state,
          diagnostics.map((it) => ({ ...it, severity: "error" })),
        ),
      );
    },
    destroy: () => view.destroy(),
  };
}
