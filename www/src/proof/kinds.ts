// What a page calls each kind of test and of function.

import type { Proof, ProofTest } from "gatewright";
import type { Verdict } from "../model";

export type ProofFunction = NonNullable<Proof["change"]>["functions"][number];

/** In the order in which they matter. */
export const KINDS: Record<NonNullable<ProofTest["finding"] | ProofTest["proven"]> | "other", Verdict> = {
  regressed: { tone: "bad", label: "Regressed" },
  hidden: { tone: "bad", label: "Hidden regression" },
  silenced: { tone: "bad", label: "No longer run" },
  new_failing: { tone: "bad", label: "New, and fails" },
  rewritten: { tone: "unproven", label: "Rewritten" },
  removed: { tone: "unproven", label: "Removed" },
  skipped: { tone: "unproven", label: "Skipped" },
  still_failing: { tone: "unproven", label: "Still fails" },
  strong: { tone: "good", label: "Proves it" },
  weak: { tone: "good", label: "Proves it weakly" },
  flaky: { tone: "neutral", label: "Flaky" },
  known_failure: { tone: "neutral", label: "Failed before too" },
  other: { tone: "neutral", label: "Proves nothing" },
};

export const REACHES: Record<ProofFunction["reach"] | "proven", Verdict> = {
  proven: { tone: "good", label: "Proven" },
  entered: { tone: "neutral", label: "Entered" },
  unentered: { tone: "unproven", label: "Untested" },
  unknown: { tone: "unproven", label: "Reach unknown" },
  exempt: { tone: "neutral", label: "Needs no test" },
};

export const kindOf = (test: ProofTest): keyof typeof KINDS => test.finding ?? test.proven ?? "other";
export const rankOf = (test: ProofTest): number => Object.keys(KINDS).indexOf(kindOf(test));
