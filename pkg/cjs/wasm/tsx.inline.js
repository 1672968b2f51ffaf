module.exports = require("./unpack.js").unpack(require("./tsx.text.js"));
