// A Claude Agent SDK run that pauses for an approval. The SDK has no scripted model, so `scriptedQuery` stands in for
// its `query`: it makes one tool call through the hook. The approval is scripted too.

import { createApprovalGate } from "gatewright";
import { gateTools } from "gatewright/claude";

async function scriptedQuery({ options }) {
  const call = { tool_name: "Deploy", tool_input: { version: "v2" }, tool_use_id: "call-1" };
  const [hook] = options.hooks.PreToolUse[0].hooks;
  const { signal } = new AbortController();
  const answer = await hook({ hook_event_name: "PreToolUse", ...call }, call.tool_use_id, { signal });
  const { permissionDecision, updatedInput } = answer.hookSpecificOutput;
  if (permissionDecision === "defer") console.log("paused");
  if (permissionDecision !== "allow") return;
  console.log(`deployed ${updatedInput.version}`);
  await options.hooks.PostToolUse[0].hooks[0]({ hook_event_name: "PostToolUse", ...call });
}

const gate = createApprovalGate({
  onRecord: ({ gate: { settlement } }) => console.log(`record: ${settlement.kind} by ${settlement.who.approver}`),
});
const { hooks, canUseTool } = gateTools({ gate, runId: "chat-1", pause: true });

await scriptedQuery({ prompt: "Deploy v2.", options: { hooks, canUseTool } });

const [ask] = await gate.pending({ runId: "chat-1" });
await gate.decide(ask.id, { decidedBy: "person", approver: "on-call", allow: true });
await scriptedQuery({ prompt: "", options: { hooks, canUseTool, resume: "session-1" } });
