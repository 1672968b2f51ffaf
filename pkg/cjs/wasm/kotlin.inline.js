module.exports = require("./unpack.js").unpack(require("./kotlin.text.js"));
