import type { VerifyResult } from "../../verify/types.js";

/** What a builder is told of a change that fell short: each reason with its failures, verbatim. */
export function feedbackOn({ state, failures }: VerifyResult): string {
  return [`gatewright verify judged the change ${state}.`, ...failures.map(({ message }) => message)].join("\n\n");
}
