// An ask as a form for whoever sits at the client.

import type { ApprovalDecision, PendingAsk } from "../../approval/gate/types.js";
import { isObject } from "../../arguments.js";
import { exactJson } from "../../exact-json.js";
import { serverIn } from "../../inbox/context.js";
import { printable, printableLines } from "../terminal.js";
import type { Members } from "./protocol.js";

/** Nobody should approve what they can't read, so a longer ask is left to the inbox. */
const MAX_MESSAGE_LENGTH = 20_000;

const requestedSchema = {
  type: "object",
  properties: {
    approve: { type: "boolean", title: "Approve", description: "Let this call run, once." },
    note: { type: "string", title: "Note", description: "If you refuse, the model is told this." },
  },
  required: ["approve"],
};

/** The parameters of `elicitation/create`, if the client can show this ask. */
export function formFor(ask: PendingAsk, { elicitation }: Members): Members | undefined {
  const { tool, args, reason, approvals } = ask;
  // Whoever sits at the client is the requester, who doesn't count where several must approve.
  if (approvals !== undefined) return undefined;
  if (!isObject(elicitation) || ("url" in elicitation && !("form" in elicitation))) return undefined;
  const lines = [
    `May ${printable(tool)} run with these arguments?`,
    printableLines(exactJson(args, 2)),
    printable(`Server: ${serverIn(ask.context)}`),
    printable(reason ?? ""),
  ];
  const message = lines.join("\n").trimEnd();
  return message.length > MAX_MESSAGE_LENGTH ? undefined : { mode: "form", message, requestedSchema };
}

/** A form that was dismissed, or came back unfilled, decides nothing. */
export function decisionIn(response: unknown, approver: string): ApprovalDecision | undefined {
  const { action, content } = Object(response);
  const { approve, note } = Object(content);
  const allow = action === "decline" ? false : action === "accept" ? approve : undefined;
  if (typeof allow !== "boolean") return undefined;
  return { decidedBy: "person", approver, allow, note: typeof note === "string" ? note : undefined };
}
