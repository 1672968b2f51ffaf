// What a record says happened, in plain words.

import { type DeniedBy, SETTLEMENT_IS_REFUSAL, type SettlementKind } from "gatewright";
import type { Verdict } from "../model";
import { counted } from "../text";
import type { Profile } from "./catalog";
import type { Entry } from "./log";
import { items, member, phrase } from "./members";
import { approvalsOf, isCall, outcomeOf, sequelOf, serverOf, storyOf } from "./story";

const MAX_NAMED_CHECKS = 3;

/** `*` stands for the approver's name. */
const SETTLEMENTS: Record<SettlementKind, string> = {
  human_allowed: "a person* approved it",
  human_refused: "a person* refused it",
  policy_allowed: "a policy* approved it, with no person involved",
  policy_refused: "a policy* refused it, with no person involved",
  approval_window_expired: "nobody answered in time",
  denial_limit_window_expired: "nobody answered in time after the denial limit was reached",
  park_sla_expired: "it was parked, and nobody answered before the deadline",
  no_approver: "there was nobody to ask",
  approver_unavailable: "the approver could not be reached",
  approver_error: "the approver threw an error",
  approver_contract: "the approver's answer was not a valid one",
  presentation_failed: "it could not be shown to an approver",
  blanket_allow_refused: "it needed a person, and only a policy approved it",
  task_aborted: "the task was aborted before anyone answered",
};

const LAYERS: Record<DeniedBy, string> = {
  policy: " by policy",
  hook: " by a hook",
  org: " by the organisation's rules",
  persisted_rule: " by a saved rule",
  classifier: " by the classifier",
  compliance: " by a compliance rule",
  write_protection: " by write protection",
  ask_resolution: " after asking",
  read_boundary: " by the read boundary",
  mode: " by the permission mode",
};

const MISSION_ENDINGS: Record<string, string> = {
  SUCCEEDED: "succeeded, and its work was verified",
  PARTIAL: "ran to its end, but its work is not proven",
  FAILED: "failed",
  CANCELLED: "was cancelled",
  TIMED_OUT: "timed out",
  CRASHED: "crashed",
};

function aside(text: string): string {
  return text && ` (${text})`;
}

function callOf(entry: Entry): string {
  const story = storyOf(entry);
  const [tool, server] = [phrase(story, "tool"), phrase(serverOf(entry), "name")];
  return ["The call", tool && `to ${tool}`, server && `on ${server}`].filter(Boolean).join(" ");
}

function namesOf(votes: unknown[]): string {
  return votes.map((vote) => phrase(vote, "approver")).join(", ");
}

function endingOf(entry: Entry, kind: SettlementKind): string {
  const votes = approvalsOf(entry);
  if (kind === "human_allowed" && votes.length > 1) return `${votes.length} people (${namesOf(votes)}) approved it`;
  return SETTLEMENTS[kind].split("*").join(aside(phrase(entry.record, "settlement.who.approver")));
}

function askSentence(entry: Entry): string {
  const votes = approvalsOf(entry);
  const state = outcomeOf(entry) === "expired" ? "was not answered in time" : "was waiting for an answer";
  const edit = votes.some((vote) => member(vote, "args") !== undefined) ? ", with an edit" : "";
  const soFar = votes.length > 0 ? ` Approvals so far: ${namesOf(votes)}${edit}.` : "";
  return `${callOf(entry)} ${state}.${soFar}`;
}

function decisionSentence(entry: Entry): string {
  const [{ profile, record }, value] = [entry, storyOf(entry)];
  const { disposition, deniedBy, settlementKind } = profile;
  const call = callOf(entry);
  const how = deniedBy && disposition === "denied" ? LAYERS[deniedBy] : "";
  const why = aside(phrase(record, "disposition.mode") || phrase(record, "disposition.cause"));
  const decision = disposition ? `${call} was ${disposition}${how}${why}` : `${call} has no known disposition`;
  if (settlementKind === undefined) {
    const mode = phrase(record, "disposition.released.mode");
    if (member(value, "rememberedFrom") !== undefined) return `${decision} by an earlier approval for the run.`;
    if (mode) return `${decision}: ${mode} mode waived the need to ask.`;
    const wasAsked = member(record, "settlement") !== undefined || member(record, "origin") !== undefined;
    return disposition === "allowed" && !wasAsked ? `${decision} without asking.` : `${decision}.`;
  }
  const ending = endingOf(entry, settlementKind);
  const agrees = SETTLEMENT_IS_REFUSAL[settlementKind] === (disposition === "denied");
  const note = phrase(record, "settlement.note");
  const edit = member(value, "approvedDigest") === undefined ? "" : ", with edited arguments";
  const grant = member(value, "remember") === undefined ? "" : ", and its tool for the run";
  return `${decision}${agrees ? ":" : ", although"} ${ending}${edit}${grant}${note && `, noting “${note}”`}.`;
}

function missionSentence({ profile: { state, codes }, record }: Entry): string {
  // A row has the whole id beside its sentence, and a second UUID would crowd out the reason.
  const name = phrase(record, "missionId").replace(/^([0-9a-f]{8})-[0-9a-f-]{27}$/, "$1…");
  const mission = `Mission ${name}`.trimEnd();
  const ending = state && codes.length === 0 && MISSION_ENDINGS[state];
  if (!ending) return `${mission} claims ${state ? `to be ${state}` : "no known state"}, but its record is defective.`;
  const reason = (phrase(record, "proof.reasons.0.message") || phrase(record, "failures.0.message")).replace(/\.$/, "");
  return `${mission} ${ending}${reason && `: ${reason}`}.`;
}

export function changesProtectedPaths(run: unknown): boolean {
  const isOurs = (result: unknown): boolean =>
    phrase(result, "check.command").startsWith("# compare the protected paths");
  return items(run, "results").some((result) => isOurs(result) && member(result, "pass") === false);
}

function runSentence({ profile: { purpose, pass, codes }, record }: Entry): string {
  const results = items(record, "results");
  const failed = results.filter((result) => member(result, "pass") !== true);
  const run = `The ${purpose ?? "gate"} run`;
  if (codes.length > 0) {
    const claim = pass === undefined ? "gives no verdict" : `claims to have ${pass ? "passed" : "failed"}`;
    return `${run} ${claim}, but its record is defective.`;
  }
  if (pass) return `${run} passed ${results.length} of ${counted(results.length, "check")}.`;
  if (changesProtectedPaths(record)) return `${run} failed, since protected paths were changed.`;
  if (results.length === 0) return `${run} failed, since it ran no check.`;
  const names = failed.slice(0, MAX_NAMED_CHECKS).map((result) => phrase(result, "check.name"));
  if (failed.length > names.length) names.push(`${failed.length - names.length} more`);
  return `${run} failed ${failed.length} of ${counted(results.length, "check")}: ${names.join(", ")}.`;
}

const SENTENCES: Record<Profile["type"], (entry: Entry) => string> = {
  gateOutcome: (entry) => [decisionSentence(entry), sequelOf(entry)[0]].filter(Boolean).join(" "),
  openAsk: askSentence,
  missionResult: missionSentence,
  gateRun: runSentence,
  malformed: () => "This line can't be read as JSON, so whatever it recorded went unchecked.",
};

export function sentenceOf(entry: Entry): string {
  return SENTENCES[entry.profile.type](entry);
}

/** Puts "it" for the call that starts a sentence. */
export function gistOf(entry: Entry, sentence: string): string {
  if (!isCall(entry)) return sentence;
  const [server, detail] = ["name", "details.0"].map((path) => phrase(serverOf(entry), path));
  return (server ? `On ${server}${detail && ` (${detail})`}, it` : "It") + sentence.slice(callOf(entry).length);
}

/** As `verdictOf`, but a call goes by what became of it. */
export function finalVerdictOf(entry: Entry): Verdict {
  const { profile } = entry;
  if (profile.type === "openAsk")
    return { tone: "neutral", label: outcomeOf(entry) === "expired" ? "Expired" : "Open" };
  return (profile.codes.length === 0 && sequelOf(entry)[1]) || verdictOf(profile);
}

/** A defective record never gets the verdict that it claims. */
export function verdictOf({ type, codes, disposition, state = "FAILED", purpose, pass }: Profile): Verdict {
  if (type === "malformed") return { tone: "defective", label: "Malformed" };
  if (codes.length > 0) return { tone: "defective", label: "Defective" };
  if (type === "gateOutcome") {
    return disposition === "allowed" ? { tone: "good", label: "Allowed" } : { tone: "bad", label: "Denied" };
  }
  if (type === "gateRun") {
    if (!pass) return { tone: "bad", label: "Failed" };
    // A gate that passes before any work can't show that the work was done.
    return purpose === "baseline" ? { tone: "unproven", label: "Weak gate" } : { tone: "good", label: "Passed" };
  }
  if (state === "SUCCEEDED") return { tone: "good", label: "Succeeded" };
  if (state === "PARTIAL") return { tone: "unproven", label: "Unproven" };
  return { tone: "bad", label: state.charAt(0) + state.slice(1).toLowerCase().replace("_", " ") };
}
