// What an approver has typed about each call. It outlasts a lost connection and a reload, but not the tab.

import { useState } from "preact/hooks";

export interface Draft {
  note: string;
  /** The arguments as JSON text, while they are being edited. */
  edit?: string | undefined;
}

const drafts = new Map<string, Draft>();

function stored(id: string): Draft {
  try {
    return JSON.parse(sessionStorage.getItem(`gatewright-${id}`) ?? "");
  } catch {
    return { note: "" };
  }
}

export function useDraft(id: string): [Draft, (changes: Partial<Draft>) => void] {
  const [draft, setDraft] = useState(() => drafts.get(id) ?? stored(id));
  const change = (changes: Partial<Draft>): void => {
    const next = { ...(drafts.get(id) ?? draft), ...changes };
    drafts.set(id, next);
    setDraft(next);
    try {
      sessionStorage.setItem(`gatewright-${id}`, JSON.stringify(next));
    } catch {
      // Storage is off or full, and the page still has it.
    }
  };
  return [draft, change];
}
