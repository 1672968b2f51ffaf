// A verification in the terminal. Progress goes to standard error, so that standard output holds only the result.

import type { TreeName } from "../../generated/types.js";
import type { Outline, Section } from "../../verify/outline.js";
import type { VerifyEvent, VerifyResult } from "../../verify/types.js";
import { hasStatusLine, paintState, printable, showStatus } from "../terminal.js";
import type { Accepting } from "./accepting.js";

const TREES: Record<TreeName, string> = {
  A: "old tests, old source",
  B: "new tests, old source",
  C: "new tests, new source",
  D: "old tests, new source",
  probed: "what the tests enter",
  holdout: "held-out tests",
};

/** A terminal has one line that changes. A log has a line for each run. */
export function showRun(event: VerifyEvent): void {
  const line = `${TREES[event.tree]}: ${event.scope}`;
  showStatus(event.type === "run_started" ? `${line} …` : "");
  if (event.type === "run_finished" && !hasStatusLine())
    console.error(`${line} (${(event.elapsedMs / 1000).toFixed(1)} s)`);
}

/** A CI service obeys a line that starts with `::` or holds `##[`, so no text of a test's may. */
function inert(text: string): string {
  return printable(text.replaceAll("\t", "    ")).replaceAll("##[", "#\\u0023[");
}

function quoted(text: string | undefined): string[] {
  return text?.split("\n").map((line) => `    | ${inert(line)}`) ?? [];
}

const MAX_LINE = 160;

function namingTests(start: string, tests: readonly string[]): string[] {
  const line = `${start} ${tests.join(", ")}`.trimEnd();
  return line.length <= MAX_LINE || tests.length < 2 ? [line] : [start, ...tests.map((it) => `      ${it}`)];
}

function linesOf({ title, tests, places, hasMore, text, advice, accepts }: Section, accepting: Accepting): string[] {
  return [
    ...(title ? ["", inert(title)] : []),
    ...tests.flatMap((it) => [`  - ${inert(it.test.id)}${it.note && ` (${inert(it.note)})`}`, ...quoted(it.text)]),
    ...places.flatMap((it) => [...namingTests(`  - ${it.place}: ${it.note}`, it.tests).map(inert), ...quoted(it.text)]),
    ...(hasMore ? ["  - and more, which --json lists"] : []),
    ...quoted(text),
    ...(advice ? [`  ${advice}`] : []),
    ...(accepts.length > 0 ? [`    ${inert(accepting(accepts))}`] : []),
  ];
}

export function textOf({ verification }: VerifyResult, { label, sections }: Outline, accepting: Accepting): string {
  const headline = `${paintState(label)}: ${inert(verification.summary ?? "")}`;
  return [headline, ...sections.flatMap((it) => linesOf(it, accepting))].join("\n");
}
