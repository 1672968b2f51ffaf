module.exports = require("./unpack.js").unpack(require("./cpp.text.js"));
