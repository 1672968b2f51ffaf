// One of a model's calls at the gate, in the terms that a framework understands.

import {
  type ApprovalCall,
  type ApprovalDecision,
  ApprovalDeniedError,
  type ApprovalGate,
  type ApprovalRecord,
  type CallStory,
  digestArgs,
  haltsBatch,
  type PendingAsk,
} from "gatewright";
import { codedError } from "../errors.js";
import { withSchema } from "../inbox/context.js";
import { type Identity, identify, type ModelCall, storyOf } from "./identity.js";
import { asWritten, looksLike, type Parse, requireUntouched, shown } from "./input.js";
import { jsonSchemaOf } from "./json-schema.js";

export type CallStatus = { is: "allowed" } | { is: "waiting" | "denied"; denial: ApprovalDeniedError };

/** The approved arguments. */
export interface Approved {
  /** What the tool must get. */
  input: unknown;
  /** What its schema makes that of. */
  written: unknown;
  /** For the model, if an approver edited them. */
  editNote: string | undefined;
}

export interface Attempt<Result> {
  start(approved: Approved): Result | PromiseLike<Result>;
  /** For an approver's edit. */
  parse: Parse;
  signal?: AbortSignal | undefined;
  /** For a framework that turns a tool's error into a result: that error's message. */
  failureIn?(result: Result): string | undefined;
  /** For a tool that `start` only lets through: why nobody will hear how it ends. */
  unconfirmed?: string;
}

export type Ending<Result> =
  { result: Result; editNote: string | undefined; denial?: undefined } | { denial: ApprovalDeniedError };

export const EDIT_NOTE = "An approver edited this call's arguments, and it ran with: ";
const MAX_NOTED_LENGTH = 2000;

function noteOf(args: unknown): string {
  const json = JSON.stringify(args);
  const start = json.length > MAX_NOTED_LENGTH ? `${json.slice(0, MAX_NOTED_LENGTH).toWellFormed()}…` : json;
  return EDIT_NOTE + start;
}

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

export class GatedCall {
  readonly call: ApprovalCall;
  /** What the store had of this very call when it arrived. */
  readonly stored: CallStory | undefined;
  readonly #gate: ApprovalGate;
  readonly #made: ModelCall;
  readonly #turn: string | undefined;

  private constructor(gate: ApprovalGate, made: ModelCall, { call, turn, story }: Identity) {
    [this.#gate, this.#made, this.call, this.#turn, this.stored] = [gate, made, call, turn, story];
  }

  static async of(gate: ApprovalGate, made: ModelCall): Promise<GatedCall> {
    return new GatedCall(gate, made, await identify(gate, made));
  }

  story(): Promise<CallStory | undefined> {
    return storyOf(this.#gate, this.call.runId, this.call.callId);
  }

  async ask(): Promise<PendingAsk | undefined> {
    const { runId, callId } = this.call;
    const story = await this.story();
    return story ? story.ask : (await this.#gate.pending({ runId })).find((ask) => ask.callId === callId);
  }

  /** For a call that the model has just made. It parks an ask, if the policy wants one. */
  park({ expiresInMs }: { expiresInMs: number }): Promise<CallStatus> {
    const context = withSchema(this.call.context, jsonSchemaOf(this.#made.schema));
    return this.#gate
      .park({ ...this.call, context }, { expiresInMs, turn: this.#turn })
      .then(
        (it) => (it.status === "settled" ? ofRecord(it.record) : ofError(new ApprovalDeniedError("pending"))),
        ofError,
      );
  }

  /**
   * For a call that comes out of saved state, which anyone may have written. A pass that is aborted from the start opens
   * no ask for an answer to land on: it settles a call that the store doesn't know as `task_aborted`.
   */
  recall(): Promise<CallStatus> {
    return this.pass(AbortSignal.abort()).then(ofRecord, ofError);
  }

  pass(signal: AbortSignal): Promise<ApprovalRecord> {
    return this.#gate.pass(this.call, { signal, turn: this.#turn });
  }

  /** `recall`, after applying a decision if the call still waits for one. A digest says which ask was answered. */
  async answer(decision: ApprovalDecision | undefined, argsDigest?: string): Promise<CallStatus> {
    const status = await this.recall();
    if (status.is !== "waiting" || decision === undefined) return status;
    const ask = await this.ask();
    if (ask && (argsDigest ?? ask.argsDigest) === ask.argsDigest) await this.#gate.decide(ask.id, decision);
    return this.recall();
  }

  async #readEdit(edit: unknown, parse: Parse): Promise<Approved> {
    const written = asWritten(edit, this.call.args, this.#made.written);
    const input = await parse(written);
    const args = shown(input);
    // What an older release showed had not been parsed.
    if (looksLike(this.call.args, this.#made.input)) requireUntouched(edit, this.call.args, args);
    return { input, written, editNote: noteOf(args) };
  }

  /** The gate's copy if that says it all, since others hold the framework's object and may have changed it. */
  #unedited(args: unknown, digest: string | undefined): Approved {
    const { input, written = input } = this.#made;
    if (digestArgs(shown(input)) !== digest) throw new ApprovalDeniedError("args_changed");
    return { input: digestArgs(input) === digestArgs(args) ? args : input, written, editNote: undefined };
  }

  /** `gate.execute`, with its denial as a value. One that the tool throws, from a gate of its own, is still thrown. */
  async attempt<Result>({ start, parse, signal, failureIn, unconfirmed }: Attempt<Result>): Promise<Ending<Result>> {
    const digest = digestArgs(shown(this.#made.input));
    let [edited, ending, hasStarted] = [
      undefined as Approved | undefined,
      undefined as Ending<Result> | undefined,
      false,
    ];
    const readEdit = async (edit: unknown): Promise<unknown> => {
      edited = await this.#readEdit(edit, parse);
      return shown(edited.input);
    };
    const tool = async (args: unknown): Promise<void> => {
      // A program's own gate may not have passed `readEdit` on.
      if (edited === undefined && !looksLike(args, this.call.args)) await readEdit(args);
      const approved = edited ?? this.#unedited(args, digest);
      hasStarted = true;
      const result = await start(approved);
      ending = { result, editNote: approved.editNote };
      if (unconfirmed !== undefined) throw codedError("unconfirmed", unconfirmed);
      const failure = failureIn?.(result);
      if (failure !== undefined) throw new Error(failure);
    };
    try {
      await this.#gate.execute(this.call, tool, { signal, turn: this.#turn, readEdit });
    } catch (error) {
      if (hasStarted && ending === undefined) throw error;
      ending ??= { denial: asDenial(error) };
    }
    return ending as Ending<Result>;
  }
}
