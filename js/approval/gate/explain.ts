import { anything, members, oneOf, optional, text } from "../../arguments.js";
import { DENIED_BY_VALUES, SETTLEMENT_KINDS } from "../../generated/constants.js";
import { DISPOSITIONS } from "../../generated/tables.js";
import type { ApprovalDeniedCode } from "../../generated/types.js";
import { unescapeFromCore } from "../../wasm/strings.js";
import { approvalWasm, toCore } from "../wasm.js";
import type { ApprovalRecord } from "./types.js";

function readOutcome(outcome: unknown, name: string): object {
  const { disposition, settlement } = members(outcome, name, {
    disposition: (value, path) => {
      const isDenied = members(value, path, { kind: oneOf(DISPOSITIONS) }).kind === "denied";
      return isDenied ? members(value, path, { deniedBy: oneOf(DENIED_BY_VALUES) }) : {};
    },
    settlement: optional((value, path) =>
      members(value, path, { kind: oneOf(SETTLEMENT_KINDS), note: optional(text) }),
    ),
  });
  return { ...disposition, ...settlement };
}

function readBudget(spend: unknown, name: string): string | undefined {
  const { budget, overLimit } = members(spend, name, { budget: text, overLimit: anything });
  return overLimit === true ? budget : undefined;
}

function explanationOf(record: unknown): string {
  const { gate, reason, spend, policyFailure } = members(record, "record", {
    gate: readOutcome,
    reason: anything,
    spend: optional(readBudget),
    policyFailure: anything,
  });
  const why = typeof reason === "string" ? reason : undefined;
  return toCore({ ...gate, reason: why, budget: spend, hasPolicyFailed: policyFailure !== undefined });
}

/** Why a call didn't run, for the model. It blames a person only if one refused. */
export function messageForModel(record: Pick<ApprovalRecord, "gate">): string {
  const explanation = explanationOf(record);
  return unescapeFromCore(approvalWasm.run((core) => core.messageForModel(explanation)));
}

/** Whether a person refused with no note. The model has nothing to go on, so stop its other calls too. */
export function haltsBatch(record: Pick<ApprovalRecord, "gate">): boolean {
  return approvalWasm.call("haltsBatch", explanationOf(record));
}

const MESSAGES: Record<ApprovalDeniedCode, string> = {
  denied: "The call did not run: it was denied.",
  pending: "The call did not run: it is still waiting for approval.",
  args_changed: "The call did not run: its tool or arguments are not those that were put up for approval.",
  aborted: "The call did not run: its run was aborted or closed.",
  already_executed: "The call was not run again: it has been started once already, and may have taken effect.",
  expired: "The call did not run: its approval has expired.",
  revoked: "The call did not run: its approval was withdrawn.",
};

// webpack keeps an unused class that extends a global, and this one would keep the wasm with it.
const BaseError: ErrorConstructor = Error;

/** A gate didn't let a call run. The message is fit to show to the model. */
export class ApprovalDeniedError extends BaseError {
  override readonly name = "ApprovalDeniedError";
  readonly code: ApprovalDeniedCode;
  /** The call's record, if it has one. */
  readonly record: ApprovalRecord | undefined;

  /** `reason` says why an approval was withdrawn. */
  constructor(code: ApprovalDeniedCode, record?: ApprovalRecord, reason?: string) {
    const message = code === "denied" && record ? messageForModel(record) : MESSAGES[code];
    super(typeof reason === "string" ? `${message} The reason: ${reason}` : message);
    this.code = code;
    this.record = record;
  }
}

/** What a model is told when its wait has ended and the ask is still open. @internal */
export function messageWhileOpen(id: string): string {
  const advice =
    "Tell the user. Once it is approved, make the same call again with the same arguments, and it will run.";
  return `The call has not run: it awaits approval, as ask ${id.slice(0, 10)}. ${advice}`;
}
