module.exports = require("./unpack.js").unpack(require("./rust.text.js"));
