// What a person has typed or chosen. It outlasts a lost connection and a reload, but not the tab.

import { useState } from "preact/hooks";

const PREFIX = "gatewright-inbox-";
const inPage = new Map<string, unknown>();

function read(key: string): unknown {
  try {
    return inPage.get(key) ?? JSON.parse(sessionStorage.getItem(PREFIX + key) ?? "");
  } catch {
    return undefined;
  }
}

/** `useState` under a key, which must stay the same while its component lives. */
export function useKept<T>(key: string, initial: T): [T, (change: (value: T) => T) => void] {
  const [value, setValue] = useState(() => (read(key) ?? initial) as T);
  const keep = (change: (value: T) => T): void => {
    const next = change((read(key) ?? initial) as T);
    inPage.set(key, next);
    setValue(next);
    try {
      // An older draft must not come back if this one finds no room.
      sessionStorage.removeItem(PREFIX + key);
      sessionStorage.setItem(PREFIX + key, JSON.stringify(next));
    } catch {
      // Storage is off or full, and the page still has it.
    }
  };
  return [value, keep];
}

export function forgetKept(): void {
  try {
    for (const key of Object.keys(sessionStorage)) if (key.startsWith(PREFIX)) sessionStorage.removeItem(key);
  } catch {
    // Storage is off.
  }
}
