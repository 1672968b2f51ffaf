import { diffLines } from "diff";
import { useMemo } from "preact/hooks";
import { exactJson } from "../../../js/exact-json";
import { counted, HIDDEN } from "../text";
import { Text } from "./Value";

const PATIENCE_MS = 200;
const CONTEXT_LINES = 2;

/** JSON for an editor, with what would hide in it escaped. */
export function editable(value: unknown): string {
  const escaped = (found: string): string =>
    found === "\n" ? found : found.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  return exactJson(value, 2).replace(new RegExp(HIDDEN, "gu"), escaped);
}

function shortened(lines: string[]): string[] {
  const hidden = lines.length - 2 * CONTEXT_LINES;
  if (hidden <= 1) return lines;
  return [...lines.slice(0, CONTEXT_LINES), `… ${counted(hidden, "unchanged line")}`, ...lines.slice(-CONTEXT_LINES)];
}

export function Diff({ before, after }: { before: unknown; after: unknown }) {
  const [was, is] = [`${editable(before)}\n`, `${editable(after)}\n`];
  const changes = useMemo(
    () =>
      diffLines(was, is, { timeout: PATIENCE_MS }) ?? [
        { value: was, removed: true, added: false },
        { value: is, removed: false, added: true },
      ],
    [was, is],
  );
  return (
    <pre class="source diff">
      {changes.map(({ value, added, removed }, at) => {
        const [Change, sign, tone] = added
          ? (["ins", "+", "good"] as const)
          : removed
            ? (["del", "-", "bad"] as const)
            : (["span", " ", ""] as const);
        const lines = value.slice(0, -1).split("\n");
        const text = (added || removed ? lines : shortened(lines)).map((line) => `${sign} ${line}`).join("\n");
        return (
          <Change key={at} class={`source-line ${tone}`}>
            <Text text={text} hasLines />
          </Change>
        );
      })}
    </pre>
  );
}
