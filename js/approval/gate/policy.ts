// Hearing the policy. Most calls end here, so an answer that comes at once costs no promise or timer.

import { isObject } from "../../arguments.js";
import type { Verdict } from "../../generated/approval-bindings.js";
import type { GateOutcome } from "../../generated/types.js";
import { findNearMiss } from "../../spelling.js";
import { after, isThenable } from "../../waiting.js";
import { remembering } from "../../wasm/remembering.js";
import { see } from "../settle.js";
import { approvalWasm } from "../wasm.js";

const verdictOfWord = /* @__PURE__ */ remembering(
  (word: string): Verdict => approvalWasm.call("verdict", word, undefined),
);

/** The outcome of a verdict that needs no ask. It is shared, so only a copy may leave the gate. */
export const withoutAsk: (verdict: Verdict) => GateOutcome | undefined = /* @__PURE__ */ remembering((verdict) =>
  approvalWasm.call("withoutAsk", verdict),
);

function verdictOf(answer: unknown): Verdict {
  if (!isObject(answer)) return verdictOfWord(typeof answer === "string" ? answer : "");
  if (findNearMiss(answer, ["verdict", "requiresRealApproval"])) return "deny";
  const word = answer.verdict;
  return approvalWasm.call("verdict", typeof word === "string" ? word : "", see(answer.requiresRealApproval));
}

async function verdictInTime(answer: PromiseLike<unknown>, timeoutMs: number): Promise<Verdict> {
  let cancel = (): void => {};
  try {
    return verdictOf(
      await new Promise((resolve, reject) => {
        cancel = after(timeoutMs, reject);
        Promise.resolve(answer).then(resolve, reject);
      }),
    );
  } catch {
    return "deny";
  } finally {
    cancel();
  }
}

/** The verdict of a policy. One that throws or outlasts the time limit denies. */
export function hear(policy: () => unknown, timeoutMs: number): Verdict | Promise<Verdict> {
  try {
    const answer = policy();
    return isThenable(answer) ? verdictInTime(answer, timeoutMs) : verdictOf(answer);
  } catch {
    return "deny";
  }
}
