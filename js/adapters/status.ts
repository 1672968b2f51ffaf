// A call's status with the gate, in the three answers that a framework understands.

import {
  type ApprovalCall,
  type ApprovalDecision,
  ApprovalDeniedError,
  type ApprovalGate,
  type ApprovalRecord,
  haltsBatch,
} from "gatewright";

export type CallStatus = { is: "allowed" } | { is: "waiting" | "denied"; denial: ApprovalDeniedError };

/** Gives a denial back as a value. Anything else, such as a store's failure or a framework's pause, is thrown on. */
function asDenial(error: unknown): ApprovalDeniedError {
  if (error instanceof ApprovalDeniedError) return error;
  throw error;
}

/** Whether the run should stop rather than go back to the model. */
export function halts({ code, record }: ApprovalDeniedError): boolean {
  return code === "denied" && record !== undefined && haltsBatch(record);
}

function ofRecord(record: ApprovalRecord): CallStatus {
  if (record.gate.disposition.kind === "allowed") return { is: "allowed" };
  return { is: "denied", denial: new ApprovalDeniedError("denied", record) };
}

function ofError(error: unknown): CallStatus {
  const denial = asDenial(error);
  return { is: denial.code === "pending" ? "waiting" : "denied", denial };
}

/** For a call that the model has just made. It parks an ask, if the policy wants one. */
export function park(gate: ApprovalGate, call: ApprovalCall, pause: { expiresInMs: number }): Promise<CallStatus> {
  const expiresAt = pause.expiresInMs === Infinity ? undefined : Date.now() + pause.expiresInMs;
  return gate
    .park(call, { expiresAt })
    .then(
      (it) => (it.status === "settled" ? ofRecord(it.record) : ofError(new ApprovalDeniedError("pending"))),
      ofError,
    );
}

/**
 * For a call that comes out of saved state, which anyone may have written. A pass that is aborted from the start opens
 * no ask for an answer to land on: it settles a call that the store doesn't know as `task_aborted`.
 */
export function recall(gate: ApprovalGate, call: ApprovalCall): Promise<CallStatus> {
  return gate.pass(call, { signal: AbortSignal.abort() }).then(ofRecord, ofError);
}

/** `recall`, after applying a decision if the call still waits for one. A digest says which ask was answered. */
export async function answer(
  gate: ApprovalGate,
  call: ApprovalCall,
  decision: ApprovalDecision | undefined,
  argsDigest?: string,
): Promise<CallStatus> {
  const status = await recall(gate, call);
  if (status.is !== "waiting" || decision === undefined) return status;
  const ask = (await gate.pending({ runId: call.runId })).find(({ callId }) => callId === call.callId);
  if (ask && (argsDigest === undefined || argsDigest === ask.argsDigest)) await gate.decide(ask.id, decision);
  return recall(gate, call);
}

/** `gate.execute`, with its denial as a value. One that the tool throws, from a gate of its own, is still thrown. */
export async function attempt<Args, Result>(
  gate: ApprovalGate,
  call: ApprovalCall<Args>,
  tool: (args: Args) => Result | PromiseLike<Result>,
  signal: AbortSignal | undefined,
): Promise<{ result: Result; denial?: undefined } | { denial: ApprovalDeniedError }> {
  let hasStarted = false;
  const start = (args: Args): Result | PromiseLike<Result> => {
    hasStarted = true;
    return tool(args);
  };
  try {
    return { result: await gate.execute(call, start, { signal }) };
  } catch (error) {
    if (hasStarted) throw error;
    return { denial: asDenial(error) };
  }
}
