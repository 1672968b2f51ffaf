module.exports = async () => require("./verify.bytes.js");
