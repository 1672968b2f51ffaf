// Runners and task runners that, left alone, would hide a test or run one that the project skips.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { tempFolder } from "../support/index.js";
import { baseOf, FIXED, fixOf, MAIN, manifest, NEW_TEST, PROJECTS, SOURCE } from "./projects.js";
import { assertVerdict, failed, Repository, succeeded } from "./repository.js";
import { node, ONCE } from "./shop.js";

const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

for (const [script, install] of [
  ["pnpm -r --bail test", ["pnpm", "install", "--offline"]],
  ["npm test -w a && npm test -w b", ["npm", "install", "--offline"]],
]) {
  test(`${script} goes on past a package that has long been failing`, () => {
    const member = (name, dependencies) => ({
      "package.json": JSON.stringify({
        name,
        version: "1.0.0",
        type: "module",
        scripts: { test: "node --test" },
        dependencies,
      }).replaceAll('":', '" : '),
    });
    const repository = new Repository({
      "package.json": manifest(script, { workspaces: ["p/*"] }),
      ...(install[0] === "pnpm" && { "pnpm-workspace.yaml": 'packages: ["p/*"]\n' }),
      ...under("p/a", { ...baseOf(node), ...member("a") }),
      ...under("p/b", {
        ...node.source(SOURCE),
        ...node.tests("main", MAIN),
        ...member("b", { a: install[0] === "pnpm" ? "workspace:*" : "1.0.0" }),
      }),
    });
    repository.run(...install);
    repository.commit().write({ ...under("p/a", fixOf(node)), ...under("p/b", node.source({ ...SOURCE, next: "x" })) });
    assertVerdict(repository.verify(ONCE), failed({ regressed: ["adds"] }, ["triples"]));
  });
}

test("our hooks don't count in a project's coverage", () => {
  const script = `${process.env.NODE_24} --test --experimental-test-coverage --test-coverage-lines=100`;
  const files = { "package.json": manifest(script, { type: "module" }), ...node.tests("other", MAIN) };
  const repository = new Repository({ ...baseOf(node), ...files });
  const untested = `${node.source(FIXED)["src/sums.js"]}export function idle() {\n  return 1;\n}\n`;
  const result = repository.write({ ...fixOf(node), "src/sums.js": untested }).verify(ONCE);
  assertVerdict(result, failed({ command_failed: [] }, ["triples"]));
});

test("mocha --parallel", () => {
  const mocha = PROJECTS.Mocha;
  const repository = new Repository({ ...baseOf(mocha), ".mocharc.json": '{ "parallel": true, "jobs": 2 }' });
  const result = repository.write(fixOf(mocha)).verify(ONCE);
  assertVerdict(result, succeeded("triples"));
  assert.equal(result.proof.counts.knownFailures, 1);
  assertVerdict(
    repository.write(mocha.source({ ...FIXED, next: "x" })).verify(ONCE),
    failed({ regressed: ["adds"] }, ["triples"]),
  );
});

for (const [name, settings] of Object.entries({
  Vitest: { "vitest.config.js": "export default { test: { testNamePattern: /^(?!live)/ } };\n" },
  Jest: { "jest.config.json": '{ "testNamePattern": "^(?!live)" }' },
  Mocha: { ".mocharc.json": '{ "grep": "^(?!live)" }' },
})) {
  test(`${name}: a test that the project's own filter skips is never run`, () => {
    const [project, mark] = [PROJECTS[name], join(tempFolder(), "ran")];
    const withLive = (tests) =>
      project.tests("main", { ...tests, "live triples": [`next(fs.writeFileSync("${mark}", ""))`] });
    const repository = new Repository({ ...baseOf(project), ...withLive(MAIN), ...settings }).withRunners();
    repository.write({ ...project.source(FIXED), ...withLive({ ...MAIN, ...NEW_TEST }) });
    assertVerdict(repository.verify(ONCE), succeeded("triples"));
    assert.ok(!existsSync(mark));
  });
}

test("a full temporary folder is no verdict", () => {
  const repository = new Repository(baseOf(node)).write({ ...fixOf(node), "node_modules/a/big": "x".repeat(3e6) });
  const [folder, cli] = [tempFolder(), join(import.meta.dirname, "../../pkg/cli.js")];
  const script = `mount -t tmpfs -o size=2m tmpfs ${folder} && TMPDIR=${folder} node ${cli} verify 2>&1; echo "exit $?"`;
  assert.match(
    repository.run("unshare", "--map-root-user", "--mount", "sh", "-c", script),
    /is full\. Free some space.*exit 2$/s,
  );
});
