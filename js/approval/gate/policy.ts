// Hearing the policy. Most calls end here, so an answer that comes at once costs no promise or timer.

import { isObject } from "../../arguments.js";
import { core } from "../../core/instance.js";
import { remembering } from "../../core/remembering.js";
import type { Verdict } from "../../generated/bindings.js";
import type { GateOutcome } from "../../generated/types.js";
import { after, isThenable } from "../../waiting.js";
import { see } from "../settle.js";

const verdictOfWord = /* @__PURE__ */ remembering((word: string): Verdict => core("verdict", word, undefined));

/** The outcome of a verdict that needs no ask. It is shared, so only a copy may leave the gate. */
export const withoutAsk: (verdict: Verdict) => GateOutcome | undefined = /* @__PURE__ */ remembering((verdict) =>
  core("withoutAsk", verdict),
);

function verdictOf(answer: unknown): Verdict {
  if (!isObject(answer)) return verdictOfWord(typeof answer === "string" ? answer : "");
  const word = answer.verdict;
  return core("verdict", typeof word === "string" ? word : "", see(answer.requiresRealApproval));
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
