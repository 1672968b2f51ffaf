// A file of rules as a policy. `src/approval/rules` decides.

import { anything, isObject, members, optional, reading, settings, text } from "../../arguments.js";
import { argumentError } from "../../errors.js";
import { plainJson } from "../gate/call.js";
import type { ApprovalCall, PolicyVerdict } from "../gate/types.js";
import { toolName } from "../names.js";
import type { Place, Rules, RulesOptions, RulesPolicy, RulesVerdict } from "./types.js";
import { rulesWasm } from "./wasm.js";

type Asked = Pick<ApprovalCall, "tool" | "args">;

function jsonOf(value: unknown, name: string): string {
  const json = plainJson(() => value);
  if (json === undefined) throw argumentError(`${name} must be plain JSON`);
  return json;
}

/** The shell's parser runs out of stack on a line that is nested some hundreds deep. */
function unlessTooDeep<T>(read: () => T, instead: T): T {
  try {
    return read();
  } catch (error) {
    if (Object(error).code === "wasm_failed") return instead;
    throw error;
  }
}

const TOO_DEEP = JSON.stringify({
  verdict: "deny",
  rule: "unreadable",
  reason: "it is too long or too deeply nested to be read",
  matched: [],
});

/** @internal The whole paths that a call may name, whose links a host must follow. */
export function pathsIn(args: unknown, place: Place): string[] {
  const given = [jsonOf(args, "call.args"), JSON.stringify(place)] as const;
  return unlessTooDeep(() => rulesWasm.run((core) => core.pathsIn(...given)), []);
}

/** @internal Rules that have been checked. */
export class RuleSet {
  /** What a record calls each rule. */
  readonly titles: string[];
  readonly #json: string;

  constructor(json: string) {
    this.#json = json;
    this.titles = rulesWasm.run((core) => core.titlesOf(json));
  }

  /** `matched` has the place of each rule that matched, whether or not it decided. */
  ruleOn(
    { tool, args }: Asked,
    place: Place | undefined,
  ): { answer: RulesVerdict; matched: number[]; isInDoubt: boolean } {
    const given = [
      JSON.stringify(toolName(tool)),
      jsonOf(args, "call.args"),
      jsonOf(place ?? {}, "the place"),
    ] as const;
    const json = unlessTooDeep(() => rulesWasm.run((core) => core.ruleOn(this.#json, ...given)), TOO_DEEP);
    const { matched, isInDoubt, ...said } = JSON.parse(json);
    if (said.verdict === "deny") said.persisted = true;
    const members = Object.entries(said).filter(([, value]) => value !== null);
    return { answer: { verdict: "abstain", ...Object.fromEntries(members) }, matched, isInDoubt };
  }

  /** What these rules and another policy's answer come to: the stricter verdict, on the terms of both. */
  together(other: PolicyVerdict, call: Asked, place: Place | undefined): PolicyVerdict {
    const { answer: own, isInDoubt } = this.ruleOn(call, place);
    const theirs = isObject(other) ? other : { verdict: other };
    if (!["allow", "ask", "abstain"].includes(theirs.verdict)) return other;
    if (own.verdict === "deny" || theirs.verdict === "abstain") return own;
    // The rules abstain only since they can't tell a path, which is no reason to allow it.
    if (isInDoubt && own.verdict === "abstain") return { ...theirs, verdict: "ask" };
    if (own.verdict !== "ask") return other;
    const [left, right] = [own.approvers, theirs.approvers];
    return {
      ...theirs,
      ...own,
      ...(own.approvals && theirs.approvals && { approvals: Math.max(own.approvals, theirs.approvals) }),
      ...(own.expiresInMs && theirs.expiresInMs && { expiresInMs: Math.min(own.expiresInMs, theirs.expiresInMs) }),
      ...(left && right && { approvers: left.flatMap((one) => right.map((two) => `${one} && ${two}`)) }),
    };
  }

  /** Each name and group that a rule lets approve. */
  get approvers(): string[] {
    const { rules }: Rules = JSON.parse(this.#json.trim());
    return [...new Set(rules.flatMap(({ approvers = [] }) => approvers).flatMap((entry) => entry.split(" && ")))];
  }

  /** Whether every call of a tool is denied, whatever its arguments. */
  deniesWhole(tool: string): boolean {
    return rulesWasm.run((core) => core.deniesWhole(this.#json, JSON.stringify(toolName(tool))));
  }

  readsArgsOf(tool: string): boolean {
    return rulesWasm.run((core) => core.readsArgsOf(this.#json, JSON.stringify(toolName(tool))));
  }

  /** Why a rule can't work on a server that has these tools. */
  faultAmong(tools: string[]): string | undefined {
    return rulesWasm.run((core) => core.faultAmong(this.#json, JSON.stringify(tools.map(toolName))));
  }
}

/** @internal */
export const readAsked = (call: unknown): Asked => members(call, "call", { tool: text, args: anything });

function readPlace(place: unknown, name: string): Place | undefined {
  const folder = optional(text);
  const reads = { root: folder, cwd: folder, home: folder, links: anything, matches: anything };
  return place === undefined ? undefined : (settings(place, name, reads) as Place);
}

/** Makes a policy of some rules, or of their JSON text. It throws if they are broken. It never looks at a disk. */
export function createRulesPolicy(rules: Rules | string, options: RulesOptions = {}): RulesPolicy {
  const { place } = settings(options, "options", { place: anything }) as RulesOptions;
  const placeOf = typeof place === "function" ? place : () => place;
  if (typeof place !== "function") readPlace(place, "options.place");
  const checked = new RuleSet(typeof rules === "string" ? rules : jsonOf(rules, "rules"));
  return (call) => {
    const asked = readAsked(call);
    const where = readPlace(
      reading("options.place", () => placeOf(call)),
      "options.place",
    );
    return checked.ruleOn(asked, where).answer;
  };
}
