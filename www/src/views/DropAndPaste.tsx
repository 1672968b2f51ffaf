import { useEffect, useState } from "preact/hooks";
import { Icon } from "../parts/Icon";
import { openFiles, openText } from "../state/log";
import { route } from "../state/route";

function onPaste({ clipboardData }: ClipboardEvent): void {
  // Not the event's target, which in an editor may be text, or a node that has just been removed.
  if (!clipboardData || route.value.view === "playground" || document.activeElement?.closest("input, textarea")) return;
  const text = clipboardData.getData("text/plain");
  if (clipboardData.files.length > 0) openFiles(clipboardData.files);
  else if (text !== "") openText(text);
}

/** Opens whatever is dropped or pasted anywhere on the page. */
export function DropAndPaste() {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    // Captured, so that the editor doesn't take a dropped log for text to insert.
    const options = { signal: listening.signal, capture: true };
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      setOver(event.type === "dragover");
      if (event.type === "drop") openFiles(event.dataTransfer.files);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, onDrag, options);
    addEventListener("paste", onPaste, options);
    return () => listening.abort();
  }, []);
  return (
    <div class="drop-cover" hidden={!isOver}>
      <Icon name="upload" /> Drop to audit
    </div>
  );
}
