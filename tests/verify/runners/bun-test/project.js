import { javascript } from "../writing.js";

export default javascript({
  name: "bun test",
  script: "bun test --bail",
  imports: "bun:test",
  isModule: true,
  importsItsRunner: false,
  lacks: ["attribution"],
});
