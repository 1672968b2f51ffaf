// The command with which a person accepts a list of findings.

import { shellWord } from "../../gate/quoting.js";
import type { Proof } from "../../generated/types.js";
import type { Settings } from "../../verify/options.js";

export type Accepting = (globs: string[]) => string;

/** It repeats the verification. Its commands come from the proof, in which secrets are masked. */
export function accepting(proof: Proof, settings: Settings, flags: readonly string[] = []): Accepting {
  const setup = settings.setup === undefined ? [] : ["--setup", proof.setup ?? ""];
  const command = settings.command === undefined ? [] : ["--", proof.command];
  return (globs) => {
    const accepts = globs.flatMap((glob) => ["--accept", glob]);
    return ["npx gatewright verify", ...[...flags, ...setup, ...accepts, ...command].map(shellWord)].join(" ");
  };
}
