"use client";

import { useChat } from "@ai-sdk/react";
import { lastAssistantMessageIsCompleteWithApprovalResponses } from "ai";

function Refund({ part: { state, input, approval }, isLatest, respond }) {
  if (state !== "approval-requested") return null;
  if (!isLatest) return <p>The refund of ${input.dollars} was dropped, since you wrote again.</p>;
  return (
    <p>
      Refund ${input.dollars}?{" "}
      <button type="button" onClick={() => respond({ id: approval.id, approved: true })}>
        Approve
      </button>{" "}
      <button type="button" onClick={() => respond({ id: approval.id, approved: false })}>
        Refuse
      </button>
    </p>
  );
}

export function Chat({ id, saved }) {
  const { messages, sendMessage, addToolApprovalResponse, status, error } = useChat({
    id,
    messages: saved,
    sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithApprovalResponses,
  });
  const isBusy = status === "submitted" || status === "streaming";
  return (
    <main aria-busy={isBusy}>
      <h1>Refund desk</h1>
      {messages.map((message) => (
        <div key={message.id}>
          {message.parts
            .filter(({ type }) => type === "tool-refund")
            .map((part) => (
              <Refund
                key={part.toolCallId}
                part={part}
                isLatest={message === messages.at(-1)}
                respond={addToolApprovalResponse}
              />
            ))}
          <p style={{ fontWeight: message.role === "user" ? 600 : 400 }}>
            {message.parts.map(({ text }) => text).join("")}
          </p>
        </div>
      ))}
      {error && <p role="alert">{error.message}</p>}
      <form action={(form) => void sendMessage({ text: form.get("text") })}>
        <input name="text" aria-label="Message" placeholder="Refund $300" required />{" "}
        <button type="submit" disabled={isBusy}>
          Send
        </button>
      </form>
    </main>
  );
}
