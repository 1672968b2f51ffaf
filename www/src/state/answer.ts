import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../text";

export interface Answer<T> {
  /** The latest answer. It stays while the next is awaited, so that nothing flickers. */
  value?: T;
  error?: string;
  isPending: boolean;
}

/** Asks again whenever `key` changes, and ignores an answer that has been overtaken. */
export function useAnswer<T>(key: unknown, ask: () => Promise<T>): Answer<T> {
  const [settled, setSettled] = useState<{ key: unknown; value?: T; error?: string }>();
  useEffect(() => {
    let isWanted = true;
    ask().then(
      (value) => isWanted && setSettled({ key, value }),
      (thrown) => isWanted && setSettled({ key, error: messageOf(thrown) }),
    );
    return () => {
      isWanted = false;
    };
  }, [key]);
  return { value: settled?.value, error: settled?.error, isPending: !settled || settled.key !== key };
}
