// A verification as a Markdown summary.

import type { Proof, ProofTest, TestOutcome } from "../../generated/types.js";
import type { Outline, Section } from "../../verify/outline.js";
import type { VerifyResult } from "../../verify/types.js";
import { printable, printableLines } from "../terminal.js";
import type { Accepting } from "./accepting.js";

const MAX_LISTED_FILES = 20;

function ticks(text: string, least: number): string {
  return "`".repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));
}

export function code(text: string): string {
  return `${ticks(text, 1)} ${printable(text)} ${ticks(text, 1)}`;
}

/** Our own sentences may quote a user's words, which then go in as code. */
function prose(text: string): string {
  return /^[\w ,:;.()'-]*$/.test(text) && !/www\.|__/.test(text) ? text : code(text);
}

function block(text: string | undefined, indent: string): string[] {
  if (text === undefined) return [];
  return [
    "",
    ...[`${ticks(text, 3)}text`, ...printableLines(text).split("\n"), ticks(text, 3)].map((it) => indent + it),
    "",
  ];
}

function outcomesOf({ a, b, c, d }: ProofTest): string {
  const cell = (outcomes: TestOutcome[]): string => [...new Set(outcomes)].join("/");
  const cells = Object.entries({ base: a, "new tests on old source": b, head: c, "old tests on new source": d });
  return cells.flatMap(([tree, outcomes]) => (outcomes.length > 0 ? [`${tree}: ${cell(outcomes)}`] : [])).join(", ");
}

function linesOf({ title, tests, places, hasMore, text, advice, accepts }: Section, accepting?: Accepting): string[] {
  return [
    ...(title ? ["", `### ${prose(title)}`] : []),
    "",
    ...tests.flatMap((it) => [
      `- ${code(it.test.id)} (${[outcomesOf(it.test), ...(it.note ? [prose(it.note)] : [])].join("; ")})`,
      ...block(it.text, "  "),
    ]),
    ...places.flatMap((it) => [
      `- ${code(it.place)}: ${prose(it.note)} ${it.tests.map(code).join(", ")}`.trimEnd(),
      ...block(it.text, "  "),
    ]),
    ...(hasMore ? ["- and more"] : []),
    ...block(text, ""),
    ...(advice ? ["", advice] : []),
    ...block(accepts.length > 0 ? accepting?.(accepts) : undefined, ""),
  ];
}

function footerOf({ split, command, base, head, counts, change }: Proof): string[] {
  const sides = Object.entries({ "Test side": split.tests, "Source side": split.source, "Both sides": split.both });
  const listed = (paths: string[]): string =>
    paths.slice(0, MAX_LISTED_FILES).map(code).join(", ") + (paths.length > MAX_LISTED_FILES ? ", and more" : "");
  const ran = change?.inert
    ? "with no test run"
    : `with ${code(command)}: ${counts.ran} ran, ${counts.skipped} skipped`;
  return [
    "",
    "### What was compared",
    "",
    `- ${code(base.slice(0, 12))} to ${code(head.slice(0, 12))}, ${ran}`,
    ...sides.flatMap(([side, paths]) => (paths.length > 0 ? [`- ${side}: ${listed(paths)}`] : [])),
  ];
}

/** `opening` goes right under the headline. */
export function markdownOf(
  { verification, proof }: VerifyResult,
  { label, sections }: Outline,
  accepting: Accepting | undefined,
  opening: readonly string[] = [],
): string {
  const headline = `## ${label}: ${prose(verification.summary ?? "")}`;
  const lines = [
    headline,
    ...opening,
    ...(opening.length > 0 ? ["", "### Findings"] : []),
    ...sections.flatMap((it) => linesOf(it, accepting)),
    ...footerOf(proof),
  ];
  return lines.filter((line, index) => line !== "" || lines[index - 1] !== "").join("\n");
}

export function failureInMarkdown(cause: string): string {
  return ["## NOT VERIFIED: there is no verdict", ...block(cause, "")].join("\n");
}
