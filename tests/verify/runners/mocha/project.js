import { javascript } from "../writing.js";

export default javascript({
  name: "Mocha",
  script: "mocha --bail",
  loadsWithoutAName: true,
  leavesOut: { ".mocharc.json": '{ "grep": "adds", "invert": true }\n' },
});
