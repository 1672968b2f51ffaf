// The peers, at their best: each library checks types and words, and plain JavaScript checks the invariants.
// That is faster than asking either library to express them.

import Ajv from "ajv";
import {
  ASK_CLASSES,
  ASK_ORIGINS,
  AUTO_MODE_FALLBACK_CAUSES,
  CLASSIFIER_DENY_CAUSES,
  DENIED_BY_MAY_CARRY_CAUSE,
  DENIED_BY_MAY_VETO,
  DENIED_BY_VALUES,
  MODE_RELEASE_REASONS,
  RELEASABLE_ASK_CLASSES,
  SETTLEMENT_IS_REFUSAL,
  SETTLEMENT_KINDS,
  SETTLEMENT_PARTIES,
} from "gatewright";
import { z } from "zod";

function partyFits({ kind, who: { party, window, approver }, note }) {
  if (kind === "human_allowed" || kind === "human_refused") return party === "person" && window === undefined;
  if (note !== undefined) return false;
  if (kind === "policy_allowed" || kind === "policy_refused") return party === "policy" && window === undefined;
  if (kind === "park_sla_expired") return party === "host" && window === undefined;
  if (approver !== undefined) return false;
  if (kind === "denial_limit_window_expired") return party === "engine" && window === "denial_limit";
  if (kind !== "approval_window_expired") return party === "none" && window === undefined;
  return party === "host" ? window === undefined : party === "engine" && window === "approval_factory";
}

function releaseFits({ askClass, classes, reason }) {
  return ASK_CLASSES.find((it) => classes.includes(it)) === askClass && (!reason || classes.includes(reason));
}

function invariantsHold({ disposition, settlement, origin }) {
  const { kind, deniedBy, cause, classifier, released, mode, askClass, classes } = disposition;
  const allowed = kind === "allowed";
  if (allowed === (deniedBy !== undefined) || !settlement !== !origin) return false;
  if (settlement) {
    const refused = SETTLEMENT_IS_REFUSAL[settlement.kind];
    if (!partyFits(settlement) || (allowed ? refused : !refused && !DENIED_BY_MAY_VETO[deniedBy])) return false;
  } else if (deniedBy === "ask_resolution") return false;
  if (cause && !DENIED_BY_MAY_CARRY_CAUSE[deniedBy]) return false;
  if (classifier?.fallback && classifier.fallback.to !== classifier.modelUsed) return false;
  if (released && (!allowed || settlement || !releaseFits(released))) return false;
  return deniedBy === "mode" ? Boolean(mode && askClass && classes?.length) : !mode && !askClass && !classes;
}

const filled = z.string().min(1);
const classes = z.array(z.enum(ASK_CLASSES));
const zodShape = z.object({
  disposition: z.object({
    kind: z.enum(["allowed", "denied"]),
    deniedBy: z.enum(DENIED_BY_VALUES).optional(),
    cause: z.enum(CLASSIFIER_DENY_CAUSES).optional(),
    classifier: z
      .object({
        modelRequested: filled,
        modelUsed: filled,
        fallback: z.object({ from: filled, to: filled, cause: z.enum(AUTO_MODE_FALLBACK_CAUSES) }).optional(),
      })
      .optional(),
    released: z
      .object({
        mode: z.literal("bypassPermissions"),
        askClass: z.enum(RELEASABLE_ASK_CLASSES),
        classes,
        origin: z.enum(ASK_ORIGINS).optional(),
        mandate: filled.optional(),
        reason: z.enum(MODE_RELEASE_REASONS).optional(),
      })
      .optional(),
    mode: z.enum(["bypassPermissions", "dontAsk"]).optional(),
    askClass: z.enum(ASK_CLASSES).optional(),
    classes: classes.optional(),
  }),
  settlement: z
    .object({
      kind: z.enum(SETTLEMENT_KINDS),
      who: z.object({
        party: z.enum(SETTLEMENT_PARTIES),
        approver: z.string().optional(),
        window: z.enum(["approval_factory", "denial_limit"]).optional(),
      }),
      when: z.number().min(0),
      note: filled.optional(),
    })
    .optional(),
  origin: z.enum(ASK_ORIGINS).optional(),
});

const ajvShape = new Ajv().compile(z.toJSONSchema(zodShape, { target: "draft-7", io: "input" }));

export const isCleanByZod = (record) => zodShape.safeParse(record).success && invariantsHold(record);
export const isCleanByAjv = (record) => ajvShape(record) && invariantsHold(record);

/** The numbers of the defective lines of a log. It decodes in pieces, as a streaming reader would. */
export function defectiveLinesByAjv(bytes) {
  const defective = [];
  let line = 0;
  for (let start = 0, end; start < bytes.length; start = end) {
    end = bytes.indexOf(10, start + 65_536) + 1 || bytes.length;
    for (const text of bytes.toString("utf8", start, end - 1).split("\n")) {
      const value = JSON.parse(text);
      line++;
      if (!isCleanByAjv(value.gate ?? value)) defective.push(line);
    }
  }
  return defective;
}

export function aggregateByLoop(results) {
  let [succeeded, partial, cancelled, timedOut, crashed, failed, completed] = [0, 0, 0, 0, 0, 0, 0];
  for (const { state, executionOutcome } of results) {
    if (state === "SUCCEEDED") succeeded++;
    else if (state === "PARTIAL") partial++;
    else if (state === "CANCELLED") cancelled++;
    else if (state === "TIMED_OUT") timedOut++;
    else if (state === "CRASHED") crashed++;
    else failed++;
    if (executionOutcome === "COMPLETED") completed++;
  }
  const allCompletedExecution = completed > 0 && completed === results.length;
  return {
    results: Object.freeze([...results]),
    succeeded,
    partial,
    cancelled,
    timedOut,
    crashed,
    failed,
    allCompletedExecution,
  };
}
