module.exports = require("./unpack.js").unpack(require("./go.text.js"));
