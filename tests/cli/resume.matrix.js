import assert from "node:assert/strict";
import { test } from "node:test";
import { expected, newLoop } from "./loop.js";

test("a loop that is killed during or after any step resumes, in another process, to the same result", () => {
  let fatalCall = 1;
  for (let loop = newLoop(); loop.run(fatalCall).signal === "SIGKILL"; loop = newLoop(), fatalCall++) {
    const { stdout, stderr } = loop.run();
    assert.deepEqual(JSON.parse(stdout || "null"), expected, `killed at call ${fatalCall}: ${stderr}`);
  }
  assert.equal(fatalCall, 45);
});
