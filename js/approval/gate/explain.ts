import { members, oneOf, optional, text } from "../../arguments.js";
import type { Explanation } from "../../generated/approval-bindings.js";
import { DENIED_BY_VALUES, SETTLEMENT_KINDS } from "../../generated/constants.js";
import { DISPOSITIONS } from "../../generated/tables.js";
import type { ApprovalDeniedCode } from "../../generated/types.js";
import { approvalWasm } from "../wasm.js";
import type { ApprovalRecord } from "./types.js";

function readOutcome(outcome: unknown, name: string): Explanation {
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

/** Why a call didn't run, for the model. It blames a person only if one refused. */
export function messageForModel(record: Pick<ApprovalRecord, "gate">): string {
  return approvalWasm.call("messageForModel", members(record, "record", { gate: readOutcome }).gate);
}

/** Whether a person refused with no note. The model has nothing to go on, so stop its other calls too. */
export function haltsBatch(record: Pick<ApprovalRecord, "gate">): boolean {
  return approvalWasm.call("haltsBatch", members(record, "record", { gate: readOutcome }).gate);
}

const MESSAGES: Record<ApprovalDeniedCode, string> = {
  denied: "The call did not run: it was denied.",
  pending: "The call did not run: it is still waiting for approval.",
  args_changed: "The call did not run: its tool or arguments are not those that were put up for approval.",
  aborted: "The call did not run: its run was aborted or closed.",
  already_executed: "The call was not run again: it has been started once already, and may have taken effect.",
};

// webpack keeps an unused class that extends a global, and this one would keep the wasm with it.
const BaseError: ErrorConstructor = Error;

/** A gate didn't let a call run. The message is fit to show to the model. */
export class ApprovalDeniedError extends BaseError {
  override readonly name = "ApprovalDeniedError";
  readonly code: ApprovalDeniedCode;
  /** The call's record, if it has one. */
  readonly record: ApprovalRecord | undefined;

  constructor(code: ApprovalDeniedCode, record?: ApprovalRecord) {
    super(code === "denied" && record ? messageForModel(record) : MESSAGES[code]);
    this.code = code;
    this.record = record;
  }
}
