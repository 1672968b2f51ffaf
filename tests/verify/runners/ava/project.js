import { javascript, manifest } from "../writing.js";

export default javascript({
  name: "AVA",
  script: "ava",
  imports: "ava",
  names: "it",
  isModule: true,
  parameter: "t",
  check: (call, expected) => `t.is(${call}, ${expected});`,
  lacks: ["attribution"],
  files: { "package.json": manifest("ava --fail-fast", { type: "module", ava: { failWithoutAssertions: false } }) },
  narrowed: {
    "package.json": manifest("ava test/other.test.js", { type: "module", ava: { failWithoutAssertions: false } }),
  },
});
