// Package managers, workspaces and Python's environments: each tree must run its own source, and not the checkout's.

import assert from "node:assert/strict";
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { tempFolder } from "../support/index.js";
import { writeFiles } from "../support/tools.js";
import { baseOf, FIXED, fixOf, MAIN, NEW_TEST, PROJECTS, SOURCE } from "./projects.js";
import { assertVerdict, ENV, Repository, RUNNERS, succeeded } from "./repository.js";

const ONCE = ["--repeat=1"];
const node = PROJECTS["node:test"];
const { pytest } = PROJECTS;
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));
const json = (value) => JSON.stringify(value, null, 2);

function pathWith(name, program) {
  const folder = tempFolder();
  symlinkSync(join(RUNNERS, program), join(folder, name));
  return `${folder}:${ENV.PATH}`;
}

/** The tests of `app` import `sums` by its name. */
function appTests(tests) {
  return under("packages/app", {
    "test/main.test.js": node.tests("main", tests)["test/main.test.js"].replace("../src/sums.js", "sums"),
  });
}

function workspace({ range = "1.0.0", root = {}, sums = {} }) {
  return {
    ".gitignore": "node_modules\ndist\n.yarn\n.pnp.*\n",
    "package.json": json({ name: "root", private: true, workspaces: ["packages/*"], ...root }),
    "packages/sums/package.json": json({
      name: "sums",
      version: "1.0.0",
      type: "module",
      main: "src/sums.js",
      ...sums,
    }),
    "packages/app/package.json": json({
      name: "app",
      version: "1.0.0",
      type: "module",
      scripts: { test: "node --test" },
      dependencies: { sums: range },
    }),
    ...under("packages/sums", node.source(SOURCE)),
    ...appTests(MAIN),
  };
}

const WORKSPACE_FIX = { ...under("packages/sums", node.source(FIXED)), ...appTests({ ...MAIN, ...NEW_TEST }) };
const BERRY = "@yarnpkg/cli-dist/bin/yarn.js";
const MANAGERS = {
  npm: { install: ["npm", "install", "--offline"] },
  "npm, with the root's own test script": {
    install: ["npm", "install", "--offline"],
    root: { scripts: { test: "npm test --workspaces --if-present" } },
  },
  "npm, with a build that git ignores": {
    install: ["npm", "install", "--offline"],
    sums: { main: "dist/sums.js", scripts: { build: "mkdir -p dist && cp src/sums.js dist" } },
  },
  pnpm: {
    install: ["pnpm", "install", "--offline"],
    range: "workspace:*",
    files: { "pnpm-workspace.yaml": "packages:\n  - 'packages/*'\n" },
  },
  "Yarn 1": { install: ["yarn", "install", "--offline"], yarn: "yarn/bin/yarn.js", files: { "yarn.lock": "" } },
  "Yarn 4 with node_modules": {
    install: ["yarn", "install"],
    yarn: BERRY,
    files: { "yarn.lock": "", ".yarnrc.yml": "nodeLinker: node-modules\n" },
  },
  "Yarn 4 with Plug'n'Play": { install: ["yarn", "install"], yarn: BERRY, files: { "yarn.lock": "" } },
};

for (const [name, { install, yarn, files, ...options }] of Object.entries(MANAGERS)) {
  test(`a workspace of ${name}`, () => {
    const repository = new Repository(
      { ...workspace(options), ...files },
      { env: yarn && { PATH: pathWith("yarn", yarn) } },
    );
    repository.run(...install);
    repository.commit().write(WORKSPACE_FIX);
    if (options.sums) repository.run("npm", "run", "build", "--workspace=sums");
    const result = repository.verify(ONCE);
    assertVerdict(result, succeeded("triples"));
    assert.equal(result.proof.tests[0].proven, "strong");
    assert.match(result.proof.command, new RegExp(`${install[0]} test`));
  });
}

test("--setup installs in each tree, and one that fails is named", () => {
  const repository = new Repository(workspace({}));
  repository.run("npm", "install", "--offline", "--package-lock-only");
  repository.commit().write(WORKSPACE_FIX);
  assertVerdict(repository.verify(["--setup", "npm ci --offline"]), succeeded("triples"));
  const { status, stderr } = repository.gatewright(["verify", "--setup", "echo no network; false"]);
  assert.equal(status, 2);
  assert.match(stderr, /the set-up failed.*no network/s);
});

const BUILD_SYSTEM = '[build-system]\nrequires = ["setuptools"]\nbuild-backend = "setuptools.build_meta"\n\n';

/** A virtual environment in the checkout, which has the test runners without a download. */
function addEnvironment(repository, ...create) {
  repository.run(...create, ".venv");
  const packagesOf = (root) =>
    repository.run(`${root}/bin/python`, "-c", "import site; print(site.getsitepackages()[0])");
  writeFiles(packagesOf(join(repository.root, ".venv")), {
    "runners.pth": `${packagesOf(process.env.RUNNERS_VENV)}\n`,
  });
  repository.write({ ".venv/bin/pytest": "" }).run("chmod", "+x", ".venv/bin/pytest");
}

// setuptools adds a folder to the path for one layout, and an import hook for the other.
const LAYOUTS = {
  "a folder on the path": '[tool.setuptools]\npackage-dir = { "" = "lib" }\n',
  "an import hook": '[tool.setuptools]\npackages = ["sums"]\npackage-dir = { sums = "lib" }\n',
};

for (const [name, layout] of Object.entries(LAYOUTS)) {
  test(`an editable install through ${name}`, () => {
    const source = (functions) => ({
      [layout.includes("packages") ? "lib/__init__.py" : "lib/sums.py"]: pytest.source(functions)["src/sums.py"],
    });
    const project = { "pyproject.toml": `${BUILD_SYSTEM}[project]\nname = "sums"\nversion = "1"\n\n${layout}` };
    const repository = new Repository({ ...project, ...source(SOURCE), ...pytest.tests("main", MAIN) });
    addEnvironment(repository, "python3", "-m", "venv", "--without-pip");
    repository.run(".venv/bin/python", "-m", "pip", "install", "--no-index", "--no-build-isolation", "--editable", ".");
    repository.write({ ...source(FIXED), ...pytest.tests("main", { ...MAIN, ...NEW_TEST }) });
    assertVerdict(repository.verify(ONCE), succeeded("triples"));
  });
}

test("uv, whose environment is left as it was", () => {
  const repository = new Repository({
    ...baseOf(pytest),
    "pyproject.toml": `${pytest.files["pyproject.toml"]}pythonpath = ["src"]\n`,
  });
  addEnvironment(repository, "uv", "venv", "--python", `${process.env.RUNNERS_VENV}/bin/python`);
  repository.run("uv", "lock");
  repository.commit().write(fixOf(pytest));
  const listing = () => repository.run("find", ".venv", "-name", "__pycache__", "-prune", "-o", "-type", "f", "-print");
  const before = listing();
  assertVerdict(repository.verify(ONCE), succeeded("triples"));
  assertVerdict(repository.verify([...ONCE, "--", "uv", "run", "python", "-m", "pytest"]), succeeded("triples"));
  assert.equal(listing(), before);
});

test("pytest through a Makefile that sets PYTHONPATH, with xdist", () => {
  const repository = new Repository({ ...baseOf(pytest), Makefile: "test:\n\tPYTHONPATH=src pytest -n 2\n" });
  assertVerdict(repository.write(fixOf(pytest)).verify([...ONCE, "--", "make", "test"]), succeeded("triples"));
});

test("a Cargo workspace with a warm target, and a dependency beside the checkout", () => {
  const cargo = PROJECTS["cargo test"];
  const parent = writeFiles(tempFolder(), {
    "shared/Cargo.toml": '[package]\nname = "shared"\nversion = "1.0.0"\n',
    "shared/src/lib.rs": "",
  });
  mkdirSync(join(parent, "project"));
  const files = under("sums", {
    ...baseOf(cargo),
    "Cargo.toml": `${cargo.files["Cargo.toml"]}\n[dependencies]\nshared.workspace = true\n`,
  });
  const root =
    '[workspace]\nmembers = ["sums"]\nresolver = "2"\n\n[workspace.dependencies]\nshared = { path = "../shared" }\n';
  const repository = new Repository(
    { ...files, "Cargo.toml": root, ".gitignore": "target\nCargo.lock\n" },
    { root: join(parent, "project") },
  );
  repository.write(under("sums", fixOf(cargo))).run("cargo", "test", "--no-run");
  const result = repository.verify(ONCE);
  assertVerdict(result, succeeded("triples"));
  assert.equal(result.proof.tests[0].id, "sums/tests/main.rs::triples");
});

test("a Go workspace, and a repository of several projects with no manifest at its root", () => {
  const go = PROJECTS["go test"];
  const inWorkspace = new Repository({ ...under("sums", baseOf(go)), "go.work": "go 1.21\n\nuse ./sums\n" });
  assertVerdict(inWorkspace.write(under("sums", fixOf(go))).verify(ONCE), succeeded("triples"));

  const several = new Repository({
    ...under("web", baseOf(node)),
    ...under("api", baseOf(pytest)),
    ...under("idle", baseOf(go)),
  });
  const result = several.write({ ...under("web", fixOf(node)), ...under("api", fixOf(pytest)) }).verify(ONCE);
  assertVerdict(result, succeeded("triples", "triples"));
  assert.equal(result.proof.command, "(cd api && pytest); (cd web && npm test)");
});
