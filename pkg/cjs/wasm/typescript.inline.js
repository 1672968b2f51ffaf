module.exports = require("./unpack.js").unpack(require("./typescript.text.js"));
