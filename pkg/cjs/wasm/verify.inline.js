module.exports = require("./unpack.js").unpack(require("./verify.text.js"));
