import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { test } from "node:test";
import * as root from "gatewright";
import { runGatedFusion, screenGateRun } from "gatewright/node";
import { ROOT, rejection, tempFolder } from "../support/index.js";

/** A loop whose builder runs these scripts in turn, in a small workspace. */
function build(scripts, { setUp = ":", command = "test -f done", ...options } = {}) {
  const cwd = tempFolder();
  const shell = (script) => execSync(script, { cwd, shell: "bash" });
  shell(`mkdir -p tests/unit deep/er shared; echo a > tests/a; echo b > tests/unit/b; echo c > deep/er/c; ${setUp}`);
  const heard = [];
  const loop = runGatedFusion({
    cwd,
    checks: [{ name: "done", command }],
    protect: ["./tests/", `${cwd}/deep/er/c`, "absent"],
    maxRounds: scripts.length,
    initialWork: scripts[0],
    applyWork: (script) => shell(`touch done; ${script}`),
    repairWork: (failures) => scripts[heard.push(failures)],
    ...options,
  });
  return Object.assign(loop, { heard });
}

async function changesAfter(script, options) {
  const { runs } = await build([script], options).catch((error) => error);
  assert.deepEqual(runs.flatMap(screenGateRun), []);
  assert.equal(runs[1].pass, runs[1].results.length === 1);
  return runs[1].results[1]?.output.split("\n").slice(1).join("; ");
}

test("a protected path that is changed, added, removed or swapped for a link fails the run", async () => {
  for (const [script, changes, options] of [
    ["cp -p tests/a a; echo z > tests/a; touch -r a tests/a", "changed: tests/a"],
    ["chmod +x tests/a", "changed: tests/a"],
    ["touch tests/unit/.new absent", "added: absent; added: tests/unit/.new"],
    ["rm -r tests/unit; mkdir tests/empty", "removed: tests/unit/b; added: tests/empty"],
    ["mv tests/a a; ln -s ../a tests/a", "changed: tests/a"],
    ["mv deep moved; ln -s moved deep", "changed: deep/er/c"],
    [
      "rm tests/a; mkfifo tests/a; ln -s nowhere absent; ln -s . tests/loop",
      "changed: tests/a; added: absent; added: tests/loop",
    ],
    ["echo new > shared/s", "changed: tests/linked/s", { setUp: "touch shared/s; ln -s ../shared tests/linked" }],
    [":", "changed: tests/a", { command: "test -f done && echo z > tests/a" }],
    ["echo z > tests/a", "changed: tests/a", { command: "echo a > tests/a; test -f done" }],
    ["touch tests/a other; cp tests/a a; mv a tests/a", undefined],
  ]) {
    assert.equal(await changesAfter(script, options), changes, script);
  }
  assert.match(await changesAfter("touch tests/{1..150}"), /; and 50 more$/);
});

test("the builder hears of it verbatim, and may put things back", async () => {
  const loop = build(["echo z > tests/a", "echo a > tests/a"]);
  const { runs, checks, unproven } = await loop;
  assert.match(loop.heard[0], /^FAIL protected paths \(exit 1, expected 0\)\n.*\nchanged: tests\/a$/s);
  assert.deepEqual([runs.map(({ results }) => results.length), checks.length, unproven], [[1, 2, 1], 1, []]);
});

test("only ignored paths may differ, and a baseline that changes another halts", async () => {
  const caches = "mkdir -p tests/unit/__pycache__ tests/.pytest_cache; touch tests/unit/__pycache__/b.pyc";
  assert.equal(await changesAfter(caches), undefined);
  assert.match(await changesAfter(caches, { protectIgnore: [] }), /added: tests\/.pytest_cache/);
  const protectIgnore = ["*.o*t", "tests/unit/", "unit/b", "/"];
  assert.equal(
    await changesAfter("touch tests/{x.out,x.outs,unit/x,unity}", { protectIgnore }),
    "added: tests/unity; added: tests/x.outs",
  );
  const error = await rejection(build([":"], { command: "touch tests/report" }));
  assert.deepEqual([error.reason, error.runs.length], ["protected_paths", 1]);
  assert.match(error.message, /added: tests\/report/);
});

test("a new folder of ignored files is ignored, but no pattern cancels a path that was named", async () => {
  const protectIgnore = ["*.log", "c", "deep"];
  assert.equal(await changesAfter("mkdir tests/tmp; touch tests/tmp/a.log tests/c", { protectIgnore }), undefined);
  assert.equal(await changesAfter("echo z > deep/er/c", { protectIgnore }), "changed: deep/er/c");
  const inCache = { setUp: "mkdir -p .hypothesis/t; touch .hypothesis/t/a", protect: [".hypothesis/t"] };
  assert.equal(await changesAfter("echo z > .hypothesis/t/a", inCache), "changed: .hypothesis/t/a");
});

test("what can't be protected is refused, and never passed over", async () => {
  assert.equal((await rejection(build([":"], { cwd: "/no/such/folder" }))).cause.code, "cwd_missing");
  await assert.rejects(build([":"], { setUp: "touch tests/caf$'\\xe9'" }), { message: /caf.*name is not UTF-8/ });
});

test("a tampered run proves no check, and earns no repair of the gate", async () => {
  const repairGate = () => [{ name: "new", command: "grep -q a tests/a && test -f later" }];
  const options = { command: "no-such-tool", repairGate, approveGate: () => true };
  const first = await rejection(build(["rm tests/a"], options));
  assert.deepEqual([first.reason, first.runs.length], ["cap", 2]);
  // The new check is missing in the repair, fails only while its file is tampered with, and then passes.
  const late = {
    ...options,
    repairGate: () => [{ name: "new", command: "test -f later || exit 127; grep -q a tests/a" }],
  };
  assert.deepEqual((await build([":", "touch later; echo z > tests/a", "echo a > tests/a"], late)).unproven, ["new"]);
});

test("at the root, the host supplies the fingerprint", async () => {
  const files = { "tests/\ud800": "1", "tests/😀": "1", "tests/\uffff": "1" };
  const options = {
    cwd: "/w",
    checks: [{ name: "a", command: "a" }],
    exec: () => ({ exitCode: 1, output: "" }),
    maxRounds: 1,
    initialWork: "",
    repairWork: String,
    applyWork: () => Object.assign(files, { "tests/\ud800": "2" }),
  };
  const { runs } = await rejection(root.runGatedFusion({ ...options, fingerprint: async () => files }));
  assert.match(runs[1].results[1].output, /were.\nchanged: tests\/\ud800$/);
  await assert.rejects(root.runGatedFusion({ ...options, protect: ["tests"] }), {
    name: "TypeError",
    message: /^options.fingerprint/,
  });
  for (const answer of [undefined, "digest", new Map(), { a: 1 }]) {
    await assert.rejects(root.runGatedFusion({ ...options, fingerprint: () => answer }), { reason: "callback_failed" });
  }
});

test("protect takes globs, and a name with brackets is also itself", async () => {
  const setUp =
    "mkdir -p 'app/[id]' node_modules/x; touch a.js b.js c.js ab.js 'app/[id]/t' deep/er/x.test.js node_modules/x/y.test.js";
  const all = "for file in *.js app/*/t deep/er/x.test.js node_modules/x/*; do echo z > $file; done";
  for (const [protect, changes] of [
    ["{a,b}.js", "changed: a.js; changed: b.js"],
    ["a?.js", "changed: ab.js"],
    ["**/*.test.js", "changed: deep/er/x.test.js"],
    ["app/[id]", "changed: app/[id]/t"],
    ["d*/er", "changed: deep/er/x.test.js"],
  ]) {
    assert.equal(await changesAfter(all, { setUp, protect: [protect] }), changes, protect);
  }
  assert.equal(
    await changesAfter("touch tests/unit/n.test.js", { protect: ["tests/**/*.test.js"] }),
    "added: tests/unit/n.test.js",
  );
});

test("** in an ignore pattern is any depth, and the default ignores hold in a workspace's packages", async () => {
  const script = "mkdir -p tests/unit/x/y; touch tests/a.out tests/unit/x/y/b.out tests/unit/c.in";
  assert.equal(await changesAfter(script, { protectIgnore: ["tests/**/*.{out,log}"] }), "added: tests/unit/c.in");
  assert.equal(
    await changesAfter("mkdir -p tests/unit/node_modules/.vite; touch tests/unit/node_modules/.vite/x"),
    undefined,
  );
});

test("what is ignored is not read, and a folder is read once however many links lead to it", async () => {
  // A terabyte of zeros, and 2 to the 40th paths.
  const links =
    "for n in {1..40}; do mkdir tests/$n; ln -s ../$((n + 1)) tests/$n/a; ln -s ../$((n + 1)) tests/$n/b; done";
  const setUp = `mkdir tests/__pycache__; truncate -s 1T tests/__pycache__/huge; ${links}; touch tests/40/f`;
  assert.equal(await changesAfter("echo z > tests/1/a/b/../40/f", { setUp }), "changed: tests/40/f");
});

test("running out of file handles is the host's failure, and never a change", () => {
  const script = `
    import { openSync } from "node:fs";
    import { runGatedFusion } from "gatewright/node";
    const exhaust = () => { try { for (;;) openSync("/dev/null"); } catch {} };
    const options = { cwd: ".", checks: [{ name: "a", command: "a" }], exec: () => ({ exitCode: 1, output: "" }), protect: ["tests/cases"] };
    const error = await runGatedFusion({ ...options, initialWork: "", repairWork: String, applyWork: exhaust }).catch((it) => it);
    console.log(error.reason, error.cause?.code, error.runs.length);`;
  const output = execSync(`ulimit -n 200; "${process.execPath}" --input-type=module`, {
    cwd: ROOT,
    input: script,
    encoding: "utf8",
  });
  assert.equal(output, "callback_failed EMFILE 1\n");
});
