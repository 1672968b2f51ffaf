import { javascript, manifest } from "../writing.js";

export default javascript({
  name: "uvu",
  script: "uvu -r fs test --bail",
  imports: "uvu",
  names: "{ test as it }",
  isModule: true,
  ending: "\nit.run();\n",
  lacks: ["skips"],
  narrowed: { "package.json": manifest("uvu test other", { type: "module" }) },
});
