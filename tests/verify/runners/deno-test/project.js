import { javascript } from "../writing.js";

const { tests, source } = javascript({ isModule: true });
const settings = (more) => ({
  "deno.jsonc": `// The tasks.\n${JSON.stringify({ tasks: { test: "deno test -A --fail-fast test" }, ...more })}`,
});
const inDenosWords = (text) =>
  text
    .replace("(process.env.SERVICE ? it : it.skip)", "it.skip")
    .replace(/^it(\.skip)?/gm, (_, skips) => (skips ? "Deno.test.ignore" : "Deno.test"));

export default {
  name: "deno test",
  env: () => ({ DENO_NO_UPDATE_CHECK: "1" }),
  lacks: ["attribution"],
  files: settings(),
  source,
  tests: (...given) =>
    Object.fromEntries(Object.entries(tests(...given)).map(([path, text]) => [path, inDenosWords(text)])),
  narrowed: settings({ tasks: { test: "deno test -A test/other.test.js" } }),
};
