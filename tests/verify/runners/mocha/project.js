import { javascript } from "../writing.js";

export default javascript({
  name: "Mocha",
  script: "mocha --bail",
  leavesOut: { ".mocharc.json": '{ "grep": "adds", "invert": true }\n' },
});
