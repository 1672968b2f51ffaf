import { javascript } from "../writing.js";

export default javascript({
  name: "Vitest",
  script: "vitest --watch",
  imports: "vitest",
  isModule: true,
  leavesOut: { "vitest.config.js": "export default { test: { testNamePattern: /^(?!adds)/ } };\n" },
});
