import {
  flag,
  instant,
  isObject,
  members,
  oneOf,
  optional,
  requireKnownKeys,
  text,
  unknownKeyError,
  withDefault,
} from "../arguments.js";
import { ENGINE_WINDOWS } from "../generated/tables.js";
import type { EngineWindow, Settlement } from "../generated/types.js";
import { escapeForCore, mapStrings } from "../wasm/strings.js";
import { approvalWasm, fromCore, toCore } from "./wasm.js";

/** The settlements of the two parties that can answer either way. */
export type DeciderSettlement = Extract<Settlement, { who: { party: "person" | "policy" } }>;

/** What an approver may answer. A person is on the record only if `settledBy` is `"human"`. */
export type ApproverAnswer =
  | boolean
  | {
      allow: boolean;
      settledBy?: "human" | "policy" | undefined;
      approver?: string | undefined;
      note?: string | undefined;
      /** That is a decision's word. An answer says `settledBy`. */
      decidedBy?: never;
    }
  | { allow: false; settledBy: "timeout" }
  | { unavailable: true };

/** How the wait for an approval ended, as the host saw it. */
export type SettlementFacts =
  | { ended: "answered"; answer: unknown; requiresRealApproval?: boolean | undefined }
  | { ended: "window"; window: EngineWindow }
  | { ended: "park_sla"; approver?: string | undefined }
  | { ended: "nobody" | "threw" | "unpresentable" | "aborted" };

/** A value from a callback, where `null` stands for anything else. @internal */
export type Seen = boolean | string | null | undefined;

/** @internal */
export type SeenAnswer = Partial<Record<"allow" | "settledBy" | "approver" | "note" | "unavailable", Seen>>;

/** @internal */
export type Ending =
  | { answered: SeenAnswer }
  | { window: EngineWindow }
  | { park_sla: string | null }
  | Partial<Record<"nobody" | "threw" | "unpresentable" | "aborted", null>>;

/** A decider's note, or `undefined` if it is empty. Blank text is still a note. */
export function decidersNote(text: string | undefined): string | undefined {
  return approvalWasm.call("decidersNote", optionalText(text, "text"));
}

function optionalText(value: unknown, name: string): string | undefined {
  return optional(text)(value, name);
}

/** The settlement for a person's or a policy's verdict, dated now. Only a person's keeps its note. */
export function settledByDecider(
  party: DeciderSettlement["who"]["party"],
  verdict: "allowed" | "refused",
  approver: string | undefined,
  note?: string,
): DeciderSettlement {
  const isPerson = oneOf(["person", "policy"])(party, "party") === "person";
  const allows = oneOf(["allowed", "refused"])(verdict, "verdict") === "allowed";
  const [name, reason] = mapStrings([optionalText(approver, "approver"), optionalText(note, "note")], escapeForCore);
  return fromCore(approvalWasm.run((core) => core.settledByDecider(isPerson, allows, name, reason, Date.now())));
}

/** @internal */
export function see(value: unknown): Seen {
  return value === undefined || typeof value === "boolean" || typeof value === "string" ? value : null;
}

/** @internal */
export const ANSWER_KEYS = [
  "allow",
  "settledBy",
  "approver",
  "note",
  "unavailable",
  "args",
  "validForMs",
  "remember",
  "groups",
  "provenBy",
];

/** Reads an answer that may be anything at all. It never throws. @internal */
export function seeAnswer(getAnswer: () => unknown): SeenAnswer {
  try {
    const answer = getAnswer();
    if (!isObject(answer)) return { allow: see(answer) };
    const { allow, settledBy, decidedBy, approver, note, unavailable } = answer;
    // A decision given as an answer would put a person's verdict on record as a policy's.
    if (decidedBy !== undefined && settledBy === undefined) return { allow: null };
    // An unknown key may be a condition that nobody would enforce. A refusal stands whatever else it holds.
    if (allow === true && unknownKeyError(answer, "answer", ANSWER_KEYS)) return { allow: null };
    return {
      allow: see(allow),
      settledBy: see(settledBy),
      approver: see(approver),
      note: see(note),
      unavailable: see(unavailable),
    };
  } catch {
    return { allow: null };
  }
}

const FACT_KEYS = ["ended", "answer", "requiresRealApproval", "window", "approver"];

function readFacts(facts: unknown): [ending: Ending, needsPerson: boolean] {
  requireKnownKeys(facts, "facts", FACT_KEYS);
  const { ended } = members(facts, "facts", {
    ended: oneOf(["answered", "window", "park_sla", "nobody", "threw", "unpresentable", "aborted"]),
  });
  switch (ended) {
    case "answered": {
      const { requiresRealApproval } = members(facts, "facts", { requiresRealApproval: withDefault(flag, false) });
      return [{ answered: seeAnswer(() => (facts as { answer: unknown }).answer) }, requiresRealApproval];
    }
    case "window":
      return [members(facts, "facts", { window: oneOf(ENGINE_WINDOWS) }), false];
    case "park_sla":
      return [{ park_sla: members(facts, "facts", { approver: optionalText }).approver ?? null }, false];
    default:
      return [{ [ended]: null }, false];
  }
}

/** Mints the settlement for what a host observed. An answer outside the contract is a refusal, not an error. */
export function settle(facts: SettlementFacts, when: number = Date.now()): Settlement {
  const [[ending, needsPerson], time] = [readFacts(facts), instant(when, "when")];
  return fromCore(approvalWasm.run((core) => core.settle(toCore(ending), needsPerson, time)));
}
