import { javascript, manifest } from "../writing.js";

/** A harness of the project's own, which only prints TAP. */
const HARNESS = `let count = 0;
global.it = (title, work) => {
  try {
    work();
    console.log("ok", ++count, "-", title);
  } catch (error) {
    console.log(\`not ok \${++count} - \${title}\\n  ---\\n  message: \${JSON.stringify(error.message)}\\n  ...\`);
  }
};
it.skip = (title) => console.log("ok", ++count, "-", title, "# SKIP");
console.log("TAP version 14");
for (const file of process.argv.slice(2)) require(require("node:path").resolve(file));
console.log(\`1..\${count}\`);
`;

const script = "node test/support/harness.js test/*.test.js";

export default javascript({
  name: "TAP",
  script,
  lacks: ["selection", "listing", "attribution"],
  files: { "package.json": manifest(script), "test/support/harness.js": HARNESS },
  narrowed: { "package.json": manifest(script.replace("*", "other")) },
});
