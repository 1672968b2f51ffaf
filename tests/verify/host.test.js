// The root import, through a host that has no git: it keeps files in memory, and reaches its sandbox only by a shell.

import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { test } from "node:test";
import { verifyChange } from "gatewright";
import { verifyChange as verifyCheckout } from "gatewright/node";
import { rejection, tempFolder } from "../support/index.js";
import { BAD_VALUES } from "../wasm/bad-values.js";
import { baseOf, FIXED, fixOf, PROJECTS } from "./projects.js";
import { assertVerdict, ENV, failed, Repository, succeeded } from "./repository.js";

const node = PROJECTS["node:test"];

class Sandbox {
  #home = tempFolder();

  constructor(base, change) {
    this.sides = { base, head: { ...base, ...change } };
  }

  #shell(script, input) {
    return execFileSync("sh", ["-c", script], { cwd: this.#home, env: ENV, input });
  }

  listFiles(side) {
    return this.sides[side];
  }

  async readFiles(side, paths) {
    return paths.map((path) => this.sides[side][path]);
  }

  prepareTree({ side, swapped, written, job }) {
    const other = this.sides[side === "base" ? "head" : "base"];
    const files = {
      ...this.sides[side],
      ...Object.fromEntries(swapped.map((path) => [path, other[path]])),
      ...written,
    };
    this.#shell(`rm -rf tree-${job}`);
    for (const [path, text] of Object.entries(files).filter(([, text]) => text !== undefined)) {
      this.#shell(`file=tree-${job}/${path}; mkdir -p "$(dirname $file)" && cat > $file`, text);
    }
    return { root: `${this.#home}/tree-${job}`, scratch: `${this.#home}/scratch ${job}` };
  }

  exec(script, { cwd, signal }) {
    return new Promise((resolve) => {
      execFile("sh", ["-c", script], { cwd, env: ENV, signal }, (error, stdout, stderr) =>
        resolve({ exitCode: error ? 1 : 0, output: stdout + stderr }),
      );
    });
  }

  readReport(path) {
    return this.#shell(`cat '${path}'`);
  }
}

for (const name of ["node:test", "pytest", "go test", "cargo test"]) {
  test(`${name} is judged through a host of one's own`, async () => {
    const project = PROJECTS[name];
    const events = [];
    const host = new Sandbox(baseOf(project), fixOf(project));
    const result = await verifyChange({
      host,
      repeat: 1,
      jobs: 2,
      missionId: "m",
      onEvent: (event) => events.push(event),
    });
    assertVerdict(result, succeeded("triples"));
    assert.deepEqual(
      [result.missionId, result.proof.tests[0].proven, Object.isFrozen(result.proof.tests[0])],
      ["m", "strong", true],
    );
    assert.deepEqual(
      events.slice(0, 2).map(({ type, tree, scope }) => [type, tree, scope]),
      [
        ["run_started", "A", "all tests"],
        ["run_started", "C", "all tests"],
      ],
    );
  });
}

test("a host that fails is a rejection, and one that loses the report is never a pass", async () => {
  const host = (methods) => Object.assign(new Sandbox(baseOf(node), fixOf(node)), methods);
  for (const method of ["listFiles", "readFiles", "prepareTree", "exec", "readReport"]) {
    const { code, message } = await rejection(
      verifyChange({ host: host({ [method]: () => Promise.reject(new Error("gone")) }) }),
    );
    assert.deepEqual([code, message], ["callback_failed", `${method} failed: gone`]);
  }
  assertVerdict(await verifyChange({ host: host({ readReport() {} }) }), failed({ no_report: [] }));
  const controller = new AbortController();
  assert.equal(
    (await rejection(verifyChange({ host: host(), signal: controller.signal, onEvent: () => controller.abort() })))
      .code,
    "aborted",
  );
  assert.match((await rejection(verifyChange({ host: host(), requires: ["x"] }))).message, /unknown key "requires"/);
});

test("gatewright/node judges a checkout, and two at once don't meet", async () => {
  Object.assign(process.env, ENV);
  const repository = new Repository(baseOf(node)).write(fixOf(node)).commit();
  repository.write(node.source({ ...FIXED, next: "x + 7" }));
  const options = { cwd: repository.root, repeat: 1 };
  const [committed, working] = await Promise.all([
    verifyCheckout({ ...options, base: "HEAD~1", head: "HEAD" }),
    verifyCheckout(options),
  ]);
  assertVerdict(committed, succeeded("triples"));
  assertVerdict(working, failed({ regressed: ["adds"] }));
});

test("no bad option or answer does more than get a coded refusal", async () => {
  const quiet = {
    ...{ listFiles: () => ({}), readFiles: () => [], prepareTree: () => ({ root: "/", scratch: "/" }) },
    ...{ exec: () => ({ exitCode: 0, output: "" }), readReport: () => "" },
  };
  const keys = ["host", "command", "setup", "report", "tests", "require", "repeat", "jobs", "timeoutMs", "missionId"];
  for (const value of BAD_VALUES) {
    const answers = Object.keys(quiet).map((method) => ({ host: { ...quiet, [method]: () => value } }));
    for (const options of [...keys.map((key) => ({ [key]: value })), ...answers]) {
      const ending = await verifyChange({ host: quiet, command: "true", ...options }).catch((error) => error);
      assert.match(ending.state ?? ending.code, /^(FAILED|invalid_argument|callback_failed|no_test_command)$/);
    }
  }
});
