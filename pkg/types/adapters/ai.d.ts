import type { ModelMessage, ToolApprovalStatus, ToolSet } from "ai";
import { type GateToolsOptions as Options } from "./options.js";
/** What the SDK says of each call. */
interface CallOptions {
    toolCallId: string;
    messages: ModelMessage[];
}
/** `requester` and `context` may be functions of the options that the SDK gives with each call. */
export type GateToolsOptions<RunId = string> = Options<RunId, CallOptions>;
/** Who wrote the approval responses in some messages. Say `"person"` only if one did. */
export interface Responder {
    decidedBy: "person" | "policy";
    /** Their name. */
    approver?: string | undefined;
}
/** What to give `generateText`, `streamText` or a `ToolLoopAgent`. */
export interface GatedTools<Tools extends ToolSet> {
    /** Your tools, each of which now runs only on an approval that it has claimed from the gate. */
    tools: Tools;
    /** The SDK's option of this name, which pauses the run. With `pause`, it replaces the tools' own `needsApproval`. */
    toolApproval: {
        [Name in keyof Tools]?: (input: unknown, options: {
            toolCallId: string;
            messages: ModelMessage[];
        }) => Promise<ToolApprovalStatus>;
    };
    /** A condition for `stopWhen`: a person refused a call of the last step, and gave no note. */
    isHalted(run: {
        steps: readonly {
            toolCalls: readonly {
                toolCallId: string;
            }[];
        }[];
    }): boolean;
    /**
     * The messages to resume a paused run with: a copy in which each approval response says what the gate has on record.
     * With a `responder`, the responses that are there already count as decisions, and a `reason` as the note.
     * A call that a later message has left behind is closed as superseded, and the model is told.
     * It rejects with the code `pending` while any call has no decision.
     */
    resume(messages: readonly ModelMessage[], responder?: Responder): Promise<ModelMessage[]>;
}
/** Puts tools behind a gate, for one run. Each must have an `execute`. */
export declare function gateTools<Tools extends ToolSet>(tools: Tools, options: GateToolsOptions): GatedTools<Tools>;
export {};
