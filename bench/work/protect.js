import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { runGatedFusion } from "gatewright/node";
import { tempFolder } from "../../tests/support/index.js";
import { writeFiles } from "../../tests/support/tools.js";
import { race, row } from "../measure.js";

/** Before and after the baseline, and before and after one round. */
const LOOKS = 4;

for (const count of [10_000, 100_000]) {
  const files = Array.from({ length: count }, (_, index) => [
    `tests/${index % (count / 100)}/${index}.js`,
    `// ${index}\n`.repeat(120),
  ]);
  const cwd = writeFiles(tempFolder(), Object.fromEntries(files));
  const ours = async () => {
    const [exitCodes, start] = [[1, 0], performance.now()];
    const exec = () => ({ exitCode: exitCodes.shift(), output: "" });
    const builder = { initialWork: "", applyWork() {}, repairWork: String };
    const { runs } = await runGatedFusion({
      cwd,
      checks: [{ name: "a", command: "a" }],
      exec,
      protect: ["tests"],
      ...builder,
    });
    assert.equal(runs.length * 2, LOOKS);
    return { ms: (performance.now() - start) / LOOKS };
  };
  const peer = () => void execSync("find tests -type f -exec sha256sum {} + > /dev/null", { cwd });
  row(
    `compare ${count.toLocaleString("en")} protected files`,
    "`sha256sum`",
    await race([ours, peer], count > 10_000 ? 3 : 11),
  );
}
