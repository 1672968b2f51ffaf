// What a file of rules would have made of past calls. It only reads, so it spends no budget.

import { withoutSecrets } from "../../approval/desk/secrets.js";
import { digestArgs } from "../../approval/gate/call.js";
import type { CallStory } from "../../approval/gate/types.js";
import type { LoadedRules } from "../approvals/policy.js";

const DAY_MS = 24 * 3_600_000;

interface PastCall {
  id: string;
  tool: string;
  args?: unknown;
}

interface Change extends PastCall {
  was: string;
  wouldBe: string;
  rule: string | undefined;
}

export interface Replay {
  calls: number;
  /** The calls that would end otherwise. */
  changed: Change[];
  /** The calls whose arguments matter, and were masked, removed or never kept. */
  unjudged: PastCall[];
  asks: number;
  /** The calls that no rule matches. A gate asks these too, and a hook leaves them to the agent. */
  unmatched: number;
  /** From the first call until now, and at least one. */
  days: number;
  asksADay: number;
  neverMatched: string[];
}

/** What the policy said at the time. A remembered decision stood in for an ask. */
function verdictOf({ ask, record }: CallStory): string {
  if (ask || record?.askedAt !== undefined || record?.rememberedFrom !== undefined) return "ask";
  return record?.gate.disposition.kind === "allowed" ? "allow" : "deny";
}

export async function replay({ rules, root }: LoadedRules, stories: AsyncIterable<CallStory>): Promise<Replay> {
  const [changed, unjudged, seen] = [[] as Change[], [] as PastCall[], new Set<number>()];
  let [calls, asks, unmatched, firstAt] = [0, 0, 0, Date.now()];
  for await (const story of stories) {
    const { id, tool, calledAt = firstAt } = story;
    const { args, argsDigest, context } = story.ask ?? story.record ?? {};
    [calls, firstAt] = [calls + 1, Math.min(firstAt, calledAt)];
    const isWhole = argsDigest !== undefined && digestArgs(args) === argsDigest;
    const { answer, matched } = rules.ruleOn({ tool, args: args ?? {} }, Object(context).place ?? { root });
    for (const index of args === undefined && rules.readsArgsOf(tool) ? [] : matched) seen.add(index);
    if (!isWhole && rules.readsArgsOf(tool)) {
      unjudged.push({ id, tool, args });
      continue;
    }
    const [was, wouldBe] = [verdictOf(story), answer.verdict];
    if (wouldBe === "ask") asks++;
    if (wouldBe === "abstain") unmatched++;
    const wasUnmatched = [undefined, "no rule matched"].includes((story.ask ?? story.record)?.rule);
    const isSame = was === wouldBe || (wouldBe === "abstain" && was === "ask" && wasUnmatched);
    if (!isSame) changed.push({ id, tool, args: withoutSecrets(args ?? {}), was, wouldBe, rule: answer.rule });
  }
  const days = Math.max((Date.now() - firstAt) / DAY_MS, 1);
  const neverMatched = rules.titles.filter((_, index) => !seen.has(index));
  return { calls, changed, unjudged, asks, unmatched, days, asksADay: asks / days, neverMatched };
}
