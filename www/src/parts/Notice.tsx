import type { ComponentChildren } from "preact";
import type { Answer } from "../state/answer";
import { Icon } from "./Icon";

export function Problem({ children }: { children: ComponentChildren }) {
  return (
    <div class="notice bad" role="alert">
      <Icon name="defective" />
      {children}
    </div>
  );
}

/** Stands in for an answer that has failed, or has yet to come. */
export function Unanswered({ answer }: { answer: Answer<unknown> }) {
  if (answer.error === undefined) return <p class="empty waiting">Reading…</p>;
  return (
    <Problem>
      <p>Can't show this: {answer.error}.</p>
    </Problem>
  );
}

/** Stands in for an entry that the address names, and the list lacks. */
export function NotListed({ line }: { line?: string }) {
  return (
    <p class="card empty">
      {line ? `Nothing in this list is on line ${line}.` : "The record that this link names is not in this list."}{" "}
      Choose another.
    </p>
  );
}
