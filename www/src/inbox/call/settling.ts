// A click that was on its way must not land on something that the page has only just shown.

import { useEffect, useMemo, useState } from "preact/hooks";

const SETTLING_MS = 500;

/** False for a moment after `subject` changes, and at first too unless the person `hasPicked` it. */
export function useSettled(subject: string, hasPicked: boolean): boolean {
  // A subject that goes and comes back is new again.
  const showing = useMemo(() => Symbol(), [subject]);
  const [settled, setSettled] = useState(hasPicked ? showing : undefined);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(showing), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [showing]);
  return settled === showing;
}
