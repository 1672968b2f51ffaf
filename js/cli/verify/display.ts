// A verification in the terminal. Progress goes to standard error, so that standard output holds only the result.

import type { TreeName } from "../../generated/types.js";
import type { Section } from "../../verify/outline.js";
import type { VerifyEvent, VerifyResult } from "../../verify/types.js";
import { paintState, printable, showStatus } from "../terminal.js";

const TREES: Record<TreeName, string> = {
  A: "old tests, old source",
  B: "new tests, old source",
  C: "new tests, new source",
  D: "old tests, new source",
  broken: "source broken on purpose",
  holdout: "held-out tests",
};

export function showRun(event: VerifyEvent): void {
  const line = `${TREES[event.tree]}: ${event.scope}`;
  showStatus(event.type === "run_started" ? `${line} …` : "");
  if (event.type === "run_finished") console.error(`${line} (${(event.elapsedMs / 1000).toFixed(1)} s)`);
}

/** A CI service obeys a line that starts with `::` or holds `##[`, so no text of a test's may. */
function inert(text: string): string {
  return printable(text.replaceAll("\t", "    ")).replaceAll("##[", "#\\u0023[");
}

function quoted(text: string | undefined): string[] {
  return text?.split("\n").map((line) => `    | ${inert(line)}`) ?? [];
}

function linesOf({ title, tests, hasMore, text, advice }: Section): string[] {
  return [
    "",
    inert(title),
    ...tests.flatMap((it) => [`  - ${inert(it.test.id)}${it.note && ` (${inert(it.note)})`}`, ...quoted(it.text)]),
    ...(hasMore ? ["  - and more, which --json lists"] : []),
    ...quoted(text),
    ...(advice ? [`  ${advice}`] : []),
  ];
}

export function textOf({ state, verification }: VerifyResult, sections: Section[]): string {
  const headline = `${paintState(state)}: ${inert(verification.summary ?? "")}`;
  return [headline, ...sections.flatMap(linesOf)].join("\n");
}
