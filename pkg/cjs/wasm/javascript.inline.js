module.exports = require("./unpack.js").unpack(require("./javascript.text.js"));
