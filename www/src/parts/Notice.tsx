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
