import { type Awaitable } from "../arguments.js";
import type { CompletionRequest, GateCheck } from "../generated/types.js";
/** Asks a model, and gives its whole reply. */
export type Complete = (request: CompletionRequest) => Awaitable<string>;
/** The one JSON array of checks in a model's reply. Anything doubtful is an `invalid_design` error. */
export declare function parseGateDesign(raw: string): GateCheck[];
/** Has any model design the gate for a task. It is asked once more if its reply doesn't parse. */
export declare function draftGate(complete: Complete, task: string): Promise<GateCheck[]>;
/** `draftGate` over a pi-ai `StreamFunction`. */
export declare function designGate<Model>(streamFn: (model: Model, context: never) => Awaitable<{
    result(): PromiseLike<unknown>;
}>, validatorModel: Model, task: string): Promise<GateCheck[]>;
