import { runGateWith, runGatedFusionWith } from "./core.js";
import { createShellExec, fingerprintFiles } from "./host.js";
// js/node/index.ts
function runGate(checks, purpose, options) {
	return runGateWith(createShellExec(), checks, purpose, options);
}
function runGatedFusion(options) {
	return runGatedFusionWith({
		exec: createShellExec(),
		fingerprint: fingerprintFiles
	}, options);
}
export { runGate, runGatedFusion };
