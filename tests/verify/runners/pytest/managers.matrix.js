// Projects whose tests have no environment but the one that tox, Hatch or Poetry keeps for them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { tempFolder } from "../../../support/index.js";
import { baseOf, FIXED, fixOf } from "../../projects.js";
import { assertVerdict, failed, Repository, succeeded } from "../../repository.js";
import inSrc from "./project.js";

// Nothing is installed here, so the source is where the tests start.
const project = { ...inSrc, source: (functions) => ({ "sums.py": inSrc.source(functions)["src/sums.py"] }) };
const { MANAGERS_VENV } = process.env;
const wheels = join(MANAGERS_VENV, "wheels");
const tools = tempFolder();
for (const name of ["tox", "hatch", "poetry"]) execFileSync("ln", ["-s", join(MANAGERS_VENV, "bin", name), tools]);
const others = process.env.PATH.split(":").filter((folder) => !existsSync(join(folder, "pytest")));
const env = {
  PATH: [tools, ...others].join(":"),
  ...{ PIP_NO_INDEX: "1", PIP_FIND_LINKS: wheels, UV_NO_INDEX: "1", UV_FIND_LINKS: wheels },
  VIRTUALENV_NO_PERIODIC_UPDATE: "1",
};
const manifest = (more) => ({ "pyproject.toml": `[project]\nname = "sums"\nversion = "1"\n\n${more}` });

function assertJudged(repository, command) {
  const result = repository.write(fixOf(project)).verify(["--repeat=1"]);
  assertVerdict(result, succeeded("triples"));
  assert.equal(result.proof.command, command);
  assert.match(result.verification.summary, /tests enter 1 of 1/);
  assert.ok(
    result.runs.some((run) => run.includes("1 test")),
    result.runs.join("\n"),
  );
  const regressed = repository.write(project.source({ ...FIXED, next: "x + 7" })).verify(["--repeat=1"]);
  assertVerdict(regressed, failed({ regressed: ["adds"] }, ["triples"]));
}

test("tox, which clears the environment", () => {
  const settings =
    "[testenv]\nskip_install = true\ndeps = pytest\nsetenv = PYTHONPATH = {toxinidir}\ncommands = pytest -x\n";
  assertJudged(new Repository({ ...baseOf(project), "tox.ini": settings }, { env }), "tox -e py");
});

test("Hatch", () => {
  const settings =
    '[tool.hatch.envs.default]\ndetached = true\ndependencies = ["pytest"]\nscripts.test = "python -m pytest"\n';
  assertJudged(new Repository({ ...baseOf(project), ...manifest(settings) }, { env }), "hatch run default:test");
});

test("Poetry, whose environment is outside the checkout and is left as it was", () => {
  const cache = tempFolder();
  const files = { ...baseOf(project), ...manifest("[tool.poetry]\npackage-mode = false\n") };
  const repository = new Repository(files, { env: { ...env, POETRY_VIRTUALENVS_PATH: cache }, around: [cache] });
  repository.run("poetry", "run", "pip", "install", "--quiet", "pytest");
  assertJudged(repository, "pytest");
  repository.reset().write(fixOf(project));
  assertVerdict(repository.verify(["--repeat=1", "--", "poetry run python -m pytest"]), succeeded("triples"));
});
