// A change that upgrades a dependency, with the upgrade installed in the checkout. Each side must run its own.

import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { tempFolder } from "../support/index.js";
import { writeFiles } from "../support/tools.js";
import { baseOf, fixOf, manifest, PROJECTS } from "./projects.js";
import { assertVerdict, ENV, failed, Repository, RUNNERS, succeeded } from "./repository.js";
import { FIX, greenRepository, ONCE, testing } from "./shop.js";

const REGRESSED = failed({ regressed: ["rate"] }, ["triples"]);
const { pytest } = PROJECTS;
const VERSIONS = [1, 2];
const shelf = new Repository();

for (const version of VERSIONS) {
  shelf.write({
    "package/package.json": JSON.stringify({ name: "rate", version: `${version}.0.0` }),
    "package/index.js": `module.exports = ${version};`,
    "wheel/rate.py": `RATE = ${version}\n`,
    "wheel/pyproject.toml": `[project]\nname = "rate"\nversion = "${version}"\n`,
  });
  shelf.run("tar", "-czf", `rate-${version}.tgz`, "package");
  shelf.run(`${process.env.RUNNERS_VENV}/bin/pip`, "wheel", "--no-index", "--no-build-isolation", "./wheel");
  shelf.write({ wheel: null });
}

function pathWithYarn(program) {
  const folder = tempFolder();
  symlinkSync(join(RUNNERS, program), join(folder, "yarn"));
  return { PATH: `${folder}:${ENV.PATH}` };
}

const MANAGERS = {
  npm: { install: ["npm", "install"] },
  pnpm: { install: ["pnpm", "install"] },
  "Yarn 1": { install: ["yarn", "install"], env: pathWithYarn("yarn/bin/yarn.js") },
  "Yarn 4": {
    install: ["yarn", "install"],
    env: pathWithYarn("@yarnpkg/cli-dist/bin/yarn.js"),
    files: { "yarn.lock": "", ".yarnrc.yml": "nodeLinker: node-modules\n", ".gitignore": "node_modules\n.yarn\n" },
  },
};

for (const [name, { install, env, files }] of Object.entries(MANAGERS)) {
  test(`${name}: an upgrade that breaks an old test has regressed, installed or not, and nothing is installed twice`, () => {
    const needing = (version) => ({
      "package.json": manifest("node --test", {
        type: "module",
        dependencies: { rate: `file:${shelf.root}/rate-${version}.tgz` },
      }),
    });
    const old = testing(
      "rate",
      'fs.appendFileSync(process.env.SEEN, fs.statSync(require.resolve("rate")).ctimeMs + "\\n"); assert.equal(require("rate"), 1);',
    );
    const SEEN = join(tempFolder(), "seen");
    const repository = greenRepository({ ...needing(1), ...old, ...files }, { env: { ...env, SEEN } });
    repository.run(...install);
    repository.commit().write({ ...FIX, ...needing(2) });
    assertVerdict(repository.verify(ONCE), REGRESSED);
    repository.run(...install);
    assertVerdict(repository.verify(ONCE), REGRESSED);
    repository.run("rm", SEEN);
    assertVerdict(repository.verify(["--repeat=2", "--no-cache"]), REGRESSED);
    assert.equal(new Set(repository.run("cat", SEEN).split("\n")).size, 2);
  });
}

test("a patch of a dependency is in only the side that has it", () => {
  const scripts = {
    test: "node --test",
    postinstall: "[ ! -e patches/rate.patch ] || cp patches/rate.patch node_modules/rate/index.js",
  };
  const own = manifest("", { type: "module", scripts, dependencies: { rate: `file:${shelf.root}/rate-1.tgz` } });
  const repository = greenRepository({ "package.json": own, ...testing("rate", 'assert.equal(require("rate"), 1);') });
  repository.run("npm", "install");
  repository
    .commit()
    .write({ ...FIX, "patches/rate.patch": "module.exports = 2;" })
    .run("npm", "install");
  assertVerdict(repository.verify(ONCE), REGRESSED);
});

const RATE_TEST =
  "import unittest\nimport rate\n\nclass T(unittest.TestCase):\n    def test_rate(self):\n        self.assertEqual(rate.RATE, 1)\n";
const PYTHON_FILES = { ...baseOf(pytest), "tests/test_rate.py": RATE_TEST };
const FROM_THE_SHELF = { PIP_NO_INDEX: "1", PIP_FIND_LINKS: shelf.root, UV_FIND_LINKS: shelf.root, UV_NO_INDEX: "1" };

/** Lets an environment see pytest without a download. */
function lendRunners(repository, environment) {
  const packagesOf = (root) =>
    repository.run(`${root}/bin/python`, "-c", "import site; print(site.getsitepackages()[0])");
  writeFiles(packagesOf(environment), { "runners.pth": `${packagesOf(process.env.RUNNERS_VENV)}\n` });
  writeFiles(environment, { "bin/pytest": "" });
  repository.run("chmod", "+x", `${environment}/bin/pytest`);
}

test("pip, with an active environment outside the checkout", () => {
  const environment = tempFolder();
  const env = { ...FROM_THE_SHELF, VIRTUAL_ENV: environment, PATH: `${environment}/bin:${ENV.PATH}` };
  const repository = new Repository(
    { ...PYTHON_FILES, "requirements.txt": "rate==1\n" },
    { env, around: [environment] },
  );
  repository.run(`${process.env.RUNNERS_VENV}/bin/python`, "-m", "venv", "--without-pip", environment);
  lendRunners(repository, environment);
  repository.write({ ...fixOf(pytest), "requirements.txt": "rate==2\n" });
  repository.run("python", "-m", "pip", "install", "-r", "requirements.txt");
  assertVerdict(repository.verify(ONCE), REGRESSED);
  const setup = "python -m pip install --no-build-isolation --editable .";
  assertVerdict(repository.verify([...ONCE, "--setup", setup]), REGRESSED);
});

test("pip, with no environment, installs nothing into the user's Python", () => {
  const env = { ...FROM_THE_SHELF, PIP_BREAK_SYSTEM_PACKAGES: "1" };
  const files = {
    "sums.py": pytest.source({ next: "x" })["src/sums.py"],
    "test_rate.py": RATE_TEST,
    "requirements.txt": "rate==1\n",
  };
  const repository = new Repository(files, { env }).write({ "requirements.txt": "rate==2\n" });
  const { proof } = repository.verify([...ONCE, "--", "python3", "-m", "unittest"]);
  assert.deepEqual(
    proof.reasons.map((it) => it.code),
    ["regressed"],
  );
  assert.throws(() => repository.run("python3", "-c", "import rate"), /No module named 'rate'/);
});

test("uv", () => {
  const project = (version) => ({
    "pyproject.toml": `[project]\nname = "sums"\nversion = "1"\nrequires-python = ">=3.9"\ndependencies = ["rate==${version}"]\n\n[tool.pytest.ini_options]\npythonpath = ["src"]\n`,
  });
  const env = { ...FROM_THE_SHELF, UV_PYTHON: `${process.env.RUNNERS_VENV}/bin/python` };
  const repository = new Repository({ ...PYTHON_FILES, ...project(1) }, { env });
  repository.run("uv", "sync");
  lendRunners(repository, join(repository.root, ".venv"));
  repository
    .commit()
    .write({ ...fixOf(pytest), ...project(2) })
    .run("uv", "sync", "--inexact");
  assertVerdict(repository.verify(ONCE), REGRESSED);
});

test("Cargo and Go, each with a dependency beside the checkout", () => {
  const parent = writeFiles(tempFolder(), { "cargo/.keep": "", "go/.keep": "" });
  for (const version of VERSIONS) {
    writeFiles(join(parent, `rate${version}`), {
      "Cargo.toml": `[package]\nname = "rate"\nversion = "${version}.0.0"\n`,
      "src/lib.rs": `pub const RATE: u8 = ${version};\n`,
      "go.mod": "module example.com/rate\n",
      "rate.go": `package rate\n\nconst Rate = ${version}\n`,
    });
  }
  const [cargo, go] = [PROJECTS["cargo test"], PROJECTS["go test"]];
  const kinds = [
    [
      "cargo",
      cargo,
      (at) => ({ "Cargo.toml": `${cargo.files["Cargo.toml"]}\n[dependencies]\nrate.path = "../rate${at}"\n` }),
      { "tests/rate.rs": "#[test]\nfn rate() { assert_eq!(rate::RATE, 1); }\n" },
    ],
    [
      "go",
      go,
      (at) => ({
        "go.mod": `${go.files["go.mod"]}\nrequire example.com/rate v0.0.0\nreplace example.com/rate => ../rate${at}\n`,
      }),
      {
        "uses/rate_test.go":
          'package uses\n\nimport ("testing"; "example.com/rate")\n\nfunc TestRate(t *testing.T) { if rate.Rate != 1 { t.Fatal(rate.Rate) } }\n',
      },
    ],
  ];
  for (const [folder, project, needing, old] of kinds) {
    const repository = new Repository(
      { ...baseOf(project), ...needing(1), ...old },
      { root: join(parent, folder), around: [parent] },
    );
    assertVerdict(repository.write({ ...fixOf(project), ...needing(2) }).verify(ONCE), REGRESSED);
  }
});

test("a compiled extension is built again in each tree", () => {
  const source = (rate) =>
    `#include <Python.h>\nstatic PyModuleDef it = {PyModuleDef_HEAD_INIT, "rate"};\nPyMODINIT_FUNC PyInit_rate(void) { PyObject *m = PyModule_Create(&it); PyModule_AddIntConstant(m, "RATE", ${rate}); return m; }\n`;
  const setup =
    'from setuptools import Extension, setup\nsetup(name="rate", py_modules=[], ext_modules=[Extension("rate", ["rate.c"])])\n';
  const files = {
    ".gitignore": "*.so\nbuild\n.venv\n",
    "rate.c": source(2),
    "setup.py": setup,
    "test_rate.py": RATE_TEST,
  };
  const repository = new Repository(files, { env: FROM_THE_SHELF });
  repository.run("python3", "-m", "venv", "--without-pip", ".venv");
  lendRunners(repository, join(repository.root, ".venv"));
  repository
    .write({ "rate.c": source(1) })
    .run(".venv/bin/python", "-m", "pip", "install", "--no-build-isolation", "-e", ".");
  assertVerdict(repository.verify(ONCE), succeeded("rate"));
});
