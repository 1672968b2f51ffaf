// The proxy's policy: its flags, its file of rules, a server's hints, and the user's own function.

import { onBothReadings } from "../../approval/gate/readings.js";
import type { ApprovalCall, PolicyVerdict } from "../../approval/gate/types.js";
import { toolName } from "../../approval/names.js";
import type { Place } from "../../approval/rules/types.js";
import { isObject } from "../../arguments.js";
import { argumentError } from "../../errors.js";
import { exactJson, parseExact } from "../../exact-json.js";
import { gateWasm } from "../../gate/wasm.js";
import { placeOf } from "../../node/rules.js";
import type { LoadedRules, Policy } from "../approvals/policy.js";

type Globs = Record<"allow" | "ask" | "deny", string[]>;
type Ruling = Extract<PolicyVerdict, object>;

export function verdictIn(answer: unknown): unknown {
  return isObject(answer) ? answer.verdict : answer;
}

export class Rules {
  readonly #globs: Globs;
  readonly #json: string;
  readonly #own: Policy | undefined;
  readonly #file: LoadedRules | undefined;

  constructor(globs: Globs, own: Policy | undefined, file?: LoadedRules) {
    this.#file = file;
    [this.#globs, this.#json, this.#own] = [globs, JSON.stringify(globs), own && onBothReadings(own)];
    const fault = gateWasm.run((core) => core.faultInToolRules(this.#json));
    if (fault !== undefined) throw argumentError(fault);
  }

  get hasPolicy(): boolean {
    return this.#own !== undefined;
  }

  /** Whether a file of rules, or any of these flags, may name particular tools. */
  namesTools(...verdicts: (keyof Globs)[]): boolean {
    return this.#file !== undefined || verdicts.some((verdict) => this.#globs[verdict].some((glob) => glob !== "*"));
  }

  /** Why a rule can't work on a server with these tools. If it lists none, an allow can't be checked, and does no harm. */
  faultAmong(tools: string[] | undefined): string | undefined {
    const globs = JSON.stringify(tools ? this.#globs : { ...this.#globs, allow: [] });
    const fault = gateWasm.run((core) => core.faultInToolRules(globs, JSON.stringify(tools?.map(toolName) ?? [])));
    return fault ?? this.#file?.rules.faultAmong(tools ?? []);
  }

  /** Where a call's paths lead, for a server on this machine. */
  placeOf(args: unknown): Place | undefined {
    return this.#file && placeOf({ args }, { root: this.#file.root, cwd: process.cwd() });
  }

  #ruleOn(tool: string, isReadOnly = false, verdict?: string): Ruling | null {
    const name = JSON.stringify(toolName(tool));
    return JSON.parse(gateWasm.run((core) => core.ruleOnTool(this.#json, name, isReadOnly, verdict)));
  }

  isDenied(tool: string): boolean {
    return this.#ruleOn(tool)?.verdict === "deny" || this.#file?.rules.deniesWhole(tool) === true;
  }

  mayBeAsked(tool: string): boolean {
    if (this.hasPolicy || this.#file?.rules.readsArgsOf(tool)) return true;
    return verdictIn(this.#withFlags("abstain", { tool, args: {} })) === "ask";
  }

  /** What the user's own answer comes to, with the file and the flags. */
  #withFlags(own: PolicyVerdict, call: Pick<ApprovalCall, "tool" | "args" | "context">): PolicyVerdict {
    const { annotations, place } = Object(call.context);
    const flagged = (answer: PolicyVerdict): PolicyVerdict => {
      const verdict = verdictIn(answer);
      const isReadOnly = Object(annotations).readOnlyHint === true;
      const ruling = this.#ruleOn(call.tool, isReadOnly, typeof verdict === "string" ? verdict : "");
      return ruling ? { ...(isObject(answer) && answer), reason: undefined, ...ruling } : answer;
    };
    if (this.#file === undefined) return flagged(own);
    const answer = flagged(this.#file.rules.together(own, call, place));
    // A flag's allow must meet the file's doubts too.
    return verdictIn(answer) === "allow" ? this.#file.rules.together(answer, call, place) : answer;
  }

  readonly policy: Policy = async (call, options) =>
    this.#withFlags(this.#own ? await this.#own(parseExact(exactJson(call)), options) : "abstain", call);
}
