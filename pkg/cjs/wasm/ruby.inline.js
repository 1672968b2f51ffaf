module.exports = require("./unpack.js").unpack(require("./ruby.text.js"));
