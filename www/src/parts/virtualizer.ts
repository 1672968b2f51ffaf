import { elementScroll, observeElementOffset, observeElementRect, Virtualizer } from "@tanstack/virtual-core";
import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** TanStack Virtual, which has no Preact binding, for rows of one height. */
export function useVirtualizer(scroller: RefObject<HTMLElement | null>, count: number, rowHeight: number) {
  const [, setRenders] = useState(0);
  const [options] = useState(() => ({
    getScrollElement: () => scroller.current,
    overscan: 10,
    scrollToFn: elementScroll,
    observeElementRect,
    observeElementOffset,
    onChange: () => setRenders((renders) => renders + 1),
  }));
  const current = { ...options, count, estimateSize: () => rowHeight };
  const [virtualizer] = useState(() => new Virtualizer<HTMLElement, HTMLElement>(current));
  virtualizer.setOptions(current);
  useLayoutEffect(() => virtualizer.measure(), [rowHeight]);
  useLayoutEffect(() => virtualizer._didMount(), [virtualizer]);
  useLayoutEffect(() => virtualizer._willUpdate());
  return virtualizer;
}
