// The proxy's policy: its flags, a server's hints, and the user's own function.

import { onBothReadings } from "../../approval/gate/readings.js";
import type { ApprovalCall, PolicyVerdict } from "../../approval/gate/types.js";
import { toolName } from "../../approval/names.js";
import { isObject } from "../../arguments.js";
import { argumentError } from "../../errors.js";
import { exactJson, parseExact } from "../../exact-json.js";
import { gateWasm } from "../../gate/wasm.js";
import type { Policy } from "../approvals/policy.js";

type Globs = Record<"allow" | "ask" | "deny", string[]>;
type Ruling = Extract<PolicyVerdict, object>;

export function verdictIn(answer: unknown): unknown {
  return isObject(answer) ? answer.verdict : answer;
}

export class Rules {
  readonly #globs: Globs;
  readonly #json: string;
  readonly #own: Policy | undefined;

  constructor(globs: Globs, own: Policy | undefined) {
    [this.#globs, this.#json, this.#own] = [globs, JSON.stringify(globs), own && onBothReadings(own)];
    const fault = gateWasm.run((core) => core.faultInToolRules(this.#json));
    if (fault !== undefined) throw argumentError(fault);
  }

  get hasPolicy(): boolean {
    return this.#own !== undefined;
  }

  /** Whether any of these flags names particular tools. */
  namesTools(...verdicts: (keyof Globs)[]): boolean {
    return verdicts.some((verdict) => this.#globs[verdict].some((glob) => glob !== "*"));
  }

  /** Why a flag can't work on a server with these tools. If it lists none, an allow can't be checked, and does no harm. */
  faultAmong(tools: string[] | undefined): string | undefined {
    const globs = JSON.stringify(tools ? this.#globs : { ...this.#globs, allow: [] });
    return gateWasm.run((core) => core.faultInToolRules(globs, JSON.stringify(tools?.map(toolName) ?? [])));
  }

  #ruleOn(tool: string, isReadOnly = false, verdict?: string): Ruling | null {
    const name = JSON.stringify(toolName(tool));
    return JSON.parse(gateWasm.run((core) => core.ruleOnTool(this.#json, name, isReadOnly, verdict)));
  }

  isDenied(tool: string): boolean {
    return this.#ruleOn(tool)?.verdict === "deny";
  }

  mayBeAsked(tool: string): boolean {
    return this.hasPolicy || this.#ruleOn(tool)?.verdict === "ask";
  }

  readonly policy: Policy = async (call: ApprovalCall, options) => {
    const isReadOnly = Object(Object(call.context).annotations).readOnlyHint === true;
    const answer = this.#own ? await this.#own(parseExact(exactJson(call)), options) : "abstain";
    const verdict = verdictIn(answer);
    const ruling = this.#ruleOn(call.tool, isReadOnly, typeof verdict === "string" ? verdict : "");
    return ruling ? { ...(isObject(answer) && answer), reason: undefined, ...ruling } : answer;
  };
}
