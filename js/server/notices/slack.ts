// A Slack incoming webhook. Whatever a model or a person wrote goes in plain text, where Slack reads no mention or link.

import { exactJson } from "../../exact-json.js";
import { printableLines } from "../../printable.js";
import { readReceiverUrl } from "../address.js";
import type { Notice, Receiver } from "./notice.js";

/** Slack refuses a section of over 3,000 characters. */
const MOST_OF_SECTION = 2900;
const MOST_OF_HEADLINE = 300;

function cut(text: string, most: number): string {
  const shown = printableLines(text.slice(0, most + 1));
  return shown.length > most ? `${shown.slice(0, most).toWellFormed()}… (cut; open the ask for the rest)` : shown;
}

const escaped = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

function headlineOf({ tool, requester = "an agent", outcome, decidedBy = [], isEdited }: Notice["data"]): string {
  if (outcome === undefined) return `Approval needed: ${tool}, for ${requester}`;
  const ending = { approved: isEdited ? "Approved with an edit" : "Approved", denied: "Denied", expired: "Expired" };
  return `${ending[outcome]}${decidedBy.length > 0 ? ` by ${decidedBy.join(" and ")}` : ""}: ${tool}, for ${requester}`;
}

function argsText({ args, argsStart }: Notice["data"]): string {
  const { command, description: _, ...others } = Object(args);
  const isCommand = typeof command === "string" && Object.keys(others).length === 0;
  return isCommand ? command : (argsStart ?? exactJson(args) ?? "");
}

function messageOf({ data }: Notice): object {
  const { url, rule, reason, approvers, note, outcome } = data;
  const headline = cut(headlineOf(data), MOST_OF_HEADLINE).replace(/\s/g, " ");
  const terms = [rule, reason, approvers && `Approvers: ${approvers.join(", ")}`];
  const details = (outcome ? [note && `Note: ${note}`] : terms).filter(Boolean).join("\n");
  const texts = [headline, argsText(data), details].filter((text) => text.trim() !== "");
  const sections = texts.map((text) => ({ type: "plain_text", text: cut(text, MOST_OF_SECTION), emoji: false }));
  const link = { type: "mrkdwn", text: `<${escaped(url)}|Open the ask>`, verbatim: true };
  return {
    // A phone's notification shows this.
    text: escaped(headline),
    mrkdwn: false,
    unfurl_links: false,
    blocks: [...sections, link].map((text) => ({ type: "section", text })),
  };
}

export function readSlack(given: unknown, name: string): Receiver {
  const requestFor = async (notice: Notice): Promise<{ body: string }> => ({ body: JSON.stringify(messageOf(notice)) });
  return { name: "slack", url: readReceiverUrl(given, name), requestFor };
}
