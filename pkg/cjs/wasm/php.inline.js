module.exports = require("./unpack.js").unpack(require("./php.text.js"));
