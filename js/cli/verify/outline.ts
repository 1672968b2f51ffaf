// What a reviewer is shown of a proof, in the order that the terminal and Markdown share.

import type { Proof, ProofTest } from "../../generated/types.js";

const MAX_TESTS = 10;
const MAX_TEXTS = 3;

export interface Section {
  title: string;
  tests: { test: ProofTest; note: string; text: string | undefined }[];
  /** Whether there are tests that aren't shown. */
  hasMore: boolean;
  text?: string | undefined;
  advice?: string | undefined;
}

function noteOn({ proven, renamedFrom, assertsNothing, accepted, finding }: ProofTest): string {
  return [
    proven === "weak" && "weaker evidence: it doesn't load without the change",
    assertsNothing && "asserts nothing",
    renamedFrom !== undefined && `was ${renamedFrom}`,
    accepted && finding !== undefined && finding,
  ]
    .filter(Boolean)
    .join("; ");
}

function section(title: string, tests: ProofTest[], showsFailures: boolean): Section {
  const texts = new Set<string | undefined>([undefined]);
  const shown = tests.slice(0, MAX_TESTS).map((test) => {
    // Tests that didn't load share one failure.
    const isShown = showsFailures && texts.size <= MAX_TEXTS && !texts.has(test.text);
    texts.add(test.text);
    return { test, note: noteOn(test), text: isShown ? test.text : undefined };
  });
  return { title, tests: shown, hasMore: tests.length > MAX_TESTS };
}

export function sectionsOf(proof: Proof): Section[] {
  const byId = new Map(proof.tests.map((test) => [test.id, test]));
  const blamed = new Set(proof.reasons.flatMap((reason) => reason.tests));
  const listed = (title: string, holds: (test: ProofTest) => unknown): Section[] =>
    proof.tests.some(holds) ? [section(title, proof.tests.filter(holds), false)] : [];
  const reasons = proof.reasons.map(({ code, message, tests, text, advice }) => ({
    ...section(
      message.charAt(0).toUpperCase() + message.slice(1),
      tests.flatMap((id) => byId.get(id) ?? []),
      code !== "unproven",
    ),
    ...{ text, advice },
  }));
  const isAside = (test: ProofTest): boolean => test.finding === "flaky" || test.finding === "known_failure";
  return [
    ...listed("Fails without the change, and passes with it", (test) => test.proven),
    ...listed("Reaches the changed source", (test) => test.broken?.length && !test.broken.includes("pass")),
    ...reasons,
    ...listed("Accepted", (test) => test.accepted && test.finding && !isAside(test) && !blamed.has(test.id)),
    ...listed("Flaky, so it proves nothing", (test) => test.finding === "flaky" && !blamed.has(test.id)),
    ...listed("Fails with the change and without it", (test) => test.finding === "known_failure"),
  ];
}
