import { Output } from "../parts/Output";

export function Folded({ summary, text, open }: { summary: string; text?: string; open?: boolean }) {
  if (!text) return null;
  return (
    <details open={open}>
      <summary>{summary}</summary>
      <pre>
        <Output text={text} />
      </pre>
    </details>
  );
}
