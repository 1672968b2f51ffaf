exports.approval = () => require("../cjs/wasm/approval.inline.js");
exports.audit = () => require("../cjs/wasm/audit.inline.js");
exports.gate = () => require("../cjs/wasm/gate.inline.js");
exports.mission = () => require("../cjs/wasm/mission.inline.js");
exports.screen = () => require("../cjs/wasm/screen.inline.js");
exports.verify = () => require("../cjs/wasm/verify.inline.js");
