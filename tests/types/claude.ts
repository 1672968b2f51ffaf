import { type CanUseTool, type Options, query } from "@anthropic-ai/claude-agent-sdk";
import { createApprovalGate } from "gatewright";
import { gateTools } from "gatewright/claude";

const gate = createApprovalGate();
const gated = gateTools({ gate, runId: "run", pause: { expiresInMs: 60_000 } });

query({ prompt: "List the files.", options: { ...gated, resume: "session" } });
export const canUseTool: CanUseTool = gated.canUseTool;
export const withOwnHooks: Options = { hooks: { ...gated.hooks, Stop: [{ hooks: [async () => ({})] }] } };

// @ts-expect-error: this would compile if the hooks were `any`
export const notHooks: Options = { canUseTool: gated.hooks };
// @ts-expect-error: a run needs an id
gateTools({ gate });
