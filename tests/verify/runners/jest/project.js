import { javascript } from "../writing.js";

export default javascript({
  name: "Jest",
  script: "jest --watchAll",
  leavesOut: { "jest.config.js": 'module.exports = { testPathIgnorePatterns: ["main"] };\n' },
});
