import { verbatimFailures } from "../../gate/checks.js";
import type { GateRun } from "../../generated/types.js";

export function repairTask(task: string, defective: GateRun): string {
  const paragraphs = [
    task,
    `The task already has this gate:\n${JSON.stringify(defective.results.map(({ check }) => check))}`,
    verbatimFailures(defective),
    "Reply with the whole gate again. Replace each check that ended with exit 127 by one that tests the same " +
      "requirement with a program that is installed. Keep every other check exactly as it is.",
  ];
  return `${paragraphs.join("\n\n")}\n`;
}
