import { javascript } from "../writing.js";

export default javascript({
  name: "node:test",
  script: "node --test --test-reporter=dot",
  imports: "node:test",
  isModule: true,
  leavesOut: { ".npmrc": "node-options=--test-skip-pattern=adds\n" },
});
