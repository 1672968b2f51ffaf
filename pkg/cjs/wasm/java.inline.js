module.exports = require("./unpack.js").unpack(require("./java.text.js"));
