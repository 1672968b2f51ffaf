import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

/** A box's own padding may be out of sight with none of its text. */
const SLACK_PX = 12;

/** Says so while the end of its children is behind the buttons, since a scroll bar may not show. */
export function MoreBelow({ children }: { children: ComponentChildren }) {
  const frame = useRef<HTMLDivElement>(null);
  const [isCut, setCut] = useState(false);
  useEffect(() => {
    const own = frame.current;
    const buttons = own?.closest(".call")?.querySelector(".decide");
    if (!own || !buttons) return;
    const look = (): void =>
      setCut(own.getBoundingClientRect().bottom > buttons.getBoundingClientRect().top + SLACK_PX);
    const resizes = new ResizeObserver(look);
    for (const it of [own, buttons, document.body]) resizes.observe(it);
    addEventListener("scroll", look, true);
    return () => {
      resizes.disconnect();
      removeEventListener("scroll", look, true);
    };
  }, []);
  return (
    <div ref={frame} class="essentials" data-cut={isCut}>
      {children}
    </div>
  );
}
