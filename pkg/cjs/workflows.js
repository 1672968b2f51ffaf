Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_core = require("./chunks/core.js");
let __wasm_lazy_cjs = require("./wasm/lazy.cjs");
const require_verify = require("./chunks/verify.js");
// target/entries/temporal-workflows-index.lazy.js
const gateLoopWorkflow = /* @__PURE__ */ require_core.needing(require_verify.gateLoopWorkflow, {
	gate: __wasm_lazy_cjs.gate,
	mission: __wasm_lazy_cjs.mission,
	screen: __wasm_lazy_cjs.screen
});
const missionChainWorkflow = /* @__PURE__ */ require_core.needing(require_verify.missionChainWorkflow, {
	mission: __wasm_lazy_cjs.mission,
	screen: __wasm_lazy_cjs.screen
});
const missionSetWorkflow = /* @__PURE__ */ require_core.needing(require_verify.missionSetWorkflow, {
	mission: __wasm_lazy_cjs.mission,
	screen: __wasm_lazy_cjs.screen
});
exports.approvalWorkflow = require_verify.approvalWorkflow;
exports.decideApproval = require_verify.decideApproval;
exports.gateLoopWorkflow = gateLoopWorkflow;
exports.missionChainWorkflow = missionChainWorkflow;
exports.missionSetWorkflow = missionSetWorkflow;
exports.verifyWorkflow = require_verify.verifyWorkflow;
