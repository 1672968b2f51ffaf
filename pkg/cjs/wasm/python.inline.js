module.exports = require("./unpack.js").unpack(require("./python.text.js"));
