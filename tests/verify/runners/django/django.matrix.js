import assert from "node:assert/strict";
import { test } from "node:test";
import { baseOf, fixOf } from "../../projects.js";
import { assertVerdict, succeeded } from "../../repository.js";
import { repositoryOf, testRunnerBriefly } from "../../scenarios.js";
import project from "./project.js";

testRunnerBriefly(project);

test("Django: a site in a folder of its own is found, and --parallel hides nothing", () => {
  const inSite = (files) => Object.fromEntries(Object.entries(files).map(([path, text]) => [`site/${path}`, text]));
  const repository = repositoryOf(project, { "requirements.txt": "Django\n", ...inSite(baseOf(project)) }).write(
    inSite(fixOf(project)),
  );
  const result = repository.verify(["--repeat=1"]);
  assertVerdict(result, succeeded("triples"));
  assert.equal(result.proof.command, "(cd site && python manage.py test)");
  assertVerdict(
    repository.verify(["--repeat=1", "--", "cd site && python manage.py test --parallel 2 --failfast"]),
    succeeded("triples"),
  );
});
