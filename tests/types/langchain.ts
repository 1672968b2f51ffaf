import { createApprovalGate } from "gatewright";
import { gateTools } from "gatewright/langchain";
import { createAgent } from "langchain";

const gate = createApprovalGate();
const { middleware } = gateTools({
  gate,
  runId: (config) => config.configurable?.thread_id,
  context: (config) => config.context,
});
createAgent({ model: "a-model", middleware: [middleware] });

// @ts-expect-error: a requester is a name
gateTools({ gate, runId: "run", requester: () => 7 });
