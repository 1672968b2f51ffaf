import { javascript, manifest } from "../writing.js";

export default javascript({
  name: "tape",
  script: "tape 'test/*.js' | cat",
  imports: "tape",
  names: "it",
  parameter: "t",
  check: (call, expected) => `t.equal(${call}, ${expected});`,
  narrowed: { "package.json": manifest("tape test/other.test.js") },
});
