// Reads what a policy, an approver or a decision says, into what the core judges.

import {
  duration,
  flag,
  isObject,
  listOf,
  members,
  oneOf,
  optional,
  requireKnownKeys,
  text,
  unknownKeyError,
} from "../../arguments.js";
import { argumentError } from "../../errors.js";
import { isExactNumber } from "../../exact-json.js";
import { escapeForCore, mapStrings } from "../../wasm/strings.js";
import { ANSWER_KEYS, type Seen, see, seeAnswer } from "../settle.js";
import { identifier, plainJson, proof } from "./call.js";
import type { Cause, PolicyAnswer } from "./protocol.js";

const MAX_WORDS_LENGTH = 4096;

/** Text that is only kept and shown. Anything else is left out, since it can't make a call any less safe. */
export function words(value: unknown): string | undefined {
  return typeof value === "string" && value !== "" ? value.slice(0, MAX_WORDS_LENGTH).toWellFormed() : undefined;
}

/** JSON has no `Infinity`, and a limit that never comes is none. */
export function finite(ms: number | undefined): number | undefined {
  return ms === Infinity ? undefined : ms;
}

const seeNumber = (value: unknown): number | null | undefined =>
  value === undefined || typeof value === "number" ? value : isExactNumber(value) ? Number(value) : null;
const seeWord = (value: unknown): Seen => (typeof value === "string" ? value.toWellFormed() : see(value));

function readSpend(spend: unknown): PolicyAnswer["spend"] {
  if (spend === undefined) return undefined;
  if (!isObject(spend)) return null;
  const { budget, amount, limit, otherwise } = spend;
  const word = otherwise === undefined ? undefined : (seeWord(otherwise) ?? "");
  return { budget: seeWord(budget), amount: seeNumber(amount), limit: seeNumber(limit), otherwise: word };
}

const VERDICT_KEYS = [
  "verdict",
  "rule",
  "reason",
  "requiresRealApproval",
  "approvals",
  "approvers",
  "expiresInMs",
  "persisted",
  "spend",
  "otherwise",
];
const SPEND_KEYS = ["budget", "amount", "limit", "otherwise"];

/** The error for an unknown key in a policy's answer, or in its `spend`. */
export function unknownKeyInVerdict(answer: unknown): Error | undefined {
  if (!isObject(answer)) return undefined;
  const { spend } = answer;
  return (
    unknownKeyError(answer, "its answer", VERDICT_KEYS) ??
    (isObject(spend) ? unknownKeyError(spend, "its answer's spend", SPEND_KEYS) : undefined)
  );
}

/** It throws only if the answer's own getter does. */
export function readVerdict(answer: unknown): PolicyAnswer {
  if (!isObject(answer)) return { verdict: seeWord(answer) };
  const { approvers } = answer;
  return {
    verdict: seeWord(answer.verdict),
    requiresRealApproval: seeWord(answer.requiresRealApproval),
    approvals: seeNumber(answer.approvals),
    approvers: Array.isArray(approvers) ? Array.from(approvers, seeWord) : approvers === undefined ? undefined : null,
    expiresInMs: seeNumber(answer.expiresInMs),
    spend: readSpend(answer.spend),
    otherwise: seeWord(answer.otherwise),
    persisted: answer.persisted === true,
    rule: words(answer.rule),
    reason: words(answer.reason),
  };
}

/** An answer's `args`, if it has any. `null` is more likely a form's empty field than arguments to run with. */
function readEdit(answer: unknown): Pick<Cause, "edit" | "hasUnusableEdit"> {
  try {
    const args = isObject(answer) ? answer.args : undefined;
    if (args === undefined) return {};
    const edit = args === null ? undefined : plainJson(() => args);
    return { edit, hasUnusableEdit: edit === undefined };
  } catch {
    return { hasUnusableEdit: true };
  }
}

function answered(getAnswer: () => unknown): Cause["ending"] {
  return { answered: mapStrings(seeAnswer(getAnswer), escapeForCore) };
}

/** What is known of whoever answers, beside their name. */
export const STANDING = { groups: /* @__PURE__ */ optional(/* @__PURE__ */ listOf(identifier, 1000)), provenBy: proof };

const TERMS = {
  validForMs: /* @__PURE__ */ optional(duration),
  remember: /* @__PURE__ */ optional(/* @__PURE__ */ oneOf(["run"])),
};

function readTerms(answer: unknown, name: string): Pick<Cause, "validForMs" | "remembers"> {
  const { validForMs, remember } = members(answer, name, TERMS);
  return { validForMs: finite(validForMs), remembers: remember !== undefined };
}

/** A live approver's answer, which may be anything at all. It never throws: `onFault` hears why an allow can't count. */
export function readAnswer(answer: unknown, onFault: (fault: unknown) => void): Cause {
  try {
    const isAllow = isObject(answer) && answer.allow === true;
    if (isAllow) requireKnownKeys(answer, "its answer", ANSWER_KEYS);
    const terms = isAllow ? readTerms(answer, "answer") : {};
    const standing = isObject(answer) ? members(answer, "answer", STANDING) : {};
    return { ending: answered(() => answer), ...readEdit(answer), ...terms, ...standing };
  } catch (fault) {
    onFault(fault);
    return { ending: answered(() => null) };
  }
}

const DECISION_KEYS = [
  "decidedBy",
  "allow",
  "approver",
  "note",
  "args",
  "validForMs",
  "remember",
  "groups",
  "provenBy",
];

export function readDecision(decision: unknown): Cause {
  requireKnownKeys(decision, "decision", DECISION_KEYS);
  const { decidedBy, ...answer } = members(decision, "decision", {
    decidedBy: oneOf(["person", "policy", "sla_timeout"]),
    allow: flag,
    approver: optional(text),
    note: optional(text),
  });
  const terms = { ...readTerms(decision, "decision"), ...members(decision, "decision", STANDING) };
  if (decidedBy !== "sla_timeout") {
    const ending = answered(() => ({ ...answer, settledBy: decidedBy === "person" ? "human" : "policy" }));
    const { edit, hasUnusableEdit } = answer.allow ? readEdit(decision) : {};
    if (!hasUnusableEdit) return { ending, edit, isDecision: true, ...terms };
    throw argumentError("decision.args must be plain JSON other than null; leave it out to make no edit");
  }
  if (!answer.allow) return { ending: { park_sla: mapStrings(answer.approver, escapeForCore) ?? null } };
  throw argumentError('decision.allow must be false when decidedBy is "sla_timeout", not true', RangeError);
}
