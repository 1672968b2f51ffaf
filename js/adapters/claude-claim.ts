// Claude's tools run in another process. A claim is held open from the hook's "allow" until another hook says how it ended.

import type { ApprovalRecord } from "gatewright";
import { isObject } from "../arguments.js";
import type { Approved, GatedCall } from "./call.js";
import { type Parse, writtenFor } from "./input.js";

export interface Claim {
  call: GatedCall;
  record: ApprovalRecord;
  /** What to hand to the SDK. */
  input: Record<string, unknown>;
  editNote: string | undefined;
  /** Resolves once the outcome is stored. */
  finish(failure?: string): Promise<unknown>;
}

/** Rejects with the gate's denial, or its failure. */
export async function claim(call: GatedCall, parse: Parse, signal: AbortSignal): Promise<Claim> {
  const record = await call.pass(signal);
  // The hook's signal means nothing once the hook has answered.
  const [withdrawal, withdraw] = [new AbortController(), (): void => withdrawal.abort()];
  if (signal?.aborted) withdraw();
  signal?.addEventListener("abort", withdraw);
  return new Promise<Claim>((resolve, reject) => {
    const start = async (approved: Approved): Promise<string | undefined> => {
      const input = await writtenFor(approved, parse);
      if (!isObject(input)) throw new Error("the approved arguments must be an object");
      return new Promise((end) => {
        const finish = (failure?: string): Promise<unknown> => Promise.resolve(end(failure)).then(() => ended);
        resolve({ call, record, input, editNote: approved.editNote, finish });
      });
    };
    const readEdit: Parse = (edit) => {
      // The SDK takes an empty input as no edit, and would run the original.
      if (isObject(edit) && Object.keys(edit).length > 0) return parse(edit);
      throw new Error("it must be an object with at least one member");
    };
    const ended: Promise<unknown> = call
      .attempt({ start, parse: readEdit, signal: withdrawal.signal, failureIn: (failure) => failure })
      .then(({ denial }) => reject(denial), reject);
  }).finally(() => signal?.removeEventListener("abort", withdraw));
}
