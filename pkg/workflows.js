import { needing } from "./chunks/core.js";
import gate from "./wasm/gate.inline.js";
import mission from "./wasm/mission.inline.js";
import screen from "./wasm/screen.inline.js";
import { approvalWorkflow, decideApproval, gateLoopWorkflow as gateLoopWorkflow$1, missionChainWorkflow as missionChainWorkflow$1, missionSetWorkflow as missionSetWorkflow$1, verifyWorkflow } from "./chunks/verify.js";
// target/entries/temporal-workflows-index.inline.js
const gateLoopWorkflow = /* @__PURE__ */ needing(gateLoopWorkflow$1, {
	gate,
	mission,
	screen
});
const missionChainWorkflow = /* @__PURE__ */ needing(missionChainWorkflow$1, {
	mission,
	screen
});
const missionSetWorkflow = /* @__PURE__ */ needing(missionSetWorkflow$1, {
	mission,
	screen
});
export { approvalWorkflow, decideApproval, gateLoopWorkflow, missionChainWorkflow, missionSetWorkflow, verifyWorkflow };
