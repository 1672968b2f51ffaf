exports.approval = () => require("./approval.inline.js");
exports.audit = () => require("./audit.inline.js");
exports.gate = () => require("./gate.inline.js");
exports.mission = () => require("./mission.inline.js");
exports.screen = () => require("./screen.inline.js");
exports.verify = () => require("./verify.inline.js");
