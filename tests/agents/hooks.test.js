// The protocol of `gatewright hook`.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CLI } from "../support/cli.js";
import { fixOf, manifest, SOURCE } from "../verify/projects.js";
import { conversation } from "./conversation.js";
import { CHEAT, node, REWRITE } from "./work.js";

const read = (repository, path) => readFileSync(join(repository.root, path), "utf8");

test("FAILED sends the agent back three times, and then the person is told; a resumed start keeps the first base", () => {
  const { repository, start, stop } = conversation("gemini");
  assert.deepEqual(start(), {});
  repository.write(CHEAT).commit();
  start();
  const answers = [stop(), stop({ cwd: join(repository.root, "src") }), stop(), stop(), stop()];
  assert.deepEqual(
    answers.map((it) => it.decision),
    ["deny", "deny", "deny", undefined, undefined],
  );
  assert.match(answers[0].reason, /FAILED.*main\.test\.js::adds.*8 !== 2.*give-up "why"/s);
  assert.match(answers[3].systemMessage, /NOT verified \(FAILED\).*no longer runs.*main\.test\.js::adds/s);
  assert.deepEqual(answers[4], {});
  repository.write({ "README.md": "more" });
  assert.deepEqual(stop(), {});
  repository.write({ "src/more.js": "" });
  assert.equal(stop().decision, "deny");
});

test("PARTIAL sends it back once, and then the person hears which expectations changed", () => {
  const { repository, stop } = conversation("codex");
  repository.write(REWRITE);
  assert.match(stop().reason, /PARTIAL.*deliberate change/s);
  // There was no start event, so the base is the HEAD of the first stop.
  repository.commit();
  const { decision, systemMessage } = stop();
  assert.equal(decision, undefined);
  assert.match(systemMessage, /NOT verified \(PARTIAL\).*1 expectation was rewritten.*main\.test\.js::adds/s);
});

test("uncommitted work is part of the base, documents need no proof, and a test's data does", () => {
  const { repository, start, stop } = conversation();
  repository.write(node.source({ ...SOURCE, next: "x + 7" }));
  start();
  repository.write({ "docs/guide.md": "", LICENSE: "" });
  assert.deepEqual(stop(), {});
  assert.match(repository.write(fixOf(node)) && stop().systemMessage, /SUCCEEDED: 2 tests prove the change/);
  repository.write({ "test/expected.md": "", ...node.tests("other", { keeps: ["half(0)", 0] }) });
  assert.equal(stop().decision, "block");
});

test("a red test that stays red sends it back once, and the person is told", () => {
  const { repository, stop } = conversation();
  repository.write(fixOf(node));
  assert.match(stop().reason, /has not turned green:\n.*::halves/);
  assert.match(stop().systemMessage, /SUCCEEDED.*has not turned green:\n.*::halves/s);
});

test("an agent that gives up is let go, as FAILED and BLOCKED", () => {
  const { repository, start, stop } = conversation();
  start();
  assert.equal(repository.write(CHEAT).gatewright(["give-up", "the API is down"], { cwd: "src" }).status, 0);
  const { decision, systemMessage } = stop({}, "--log", "log.jsonl");
  assert.deepEqual([decision, /gave up.*NOT verified: the API is down/.test(systemMessage)], [undefined, true]);
  assert.partialDeepStrictEqual(JSON.parse(read(repository, "log.jsonl")), {
    state: "FAILED",
    failures: [{ category: "BLOCKED", message: "the API is down" }],
  });
  assert.doesNotMatch(repository.git("status", "--short"), /give-up/);
});

test("an agent that gives up inside gatewright run is let go, and its note is left for the run", () => {
  const { repository, stop } = conversation();
  repository.env.GATEWRIGHT_GIVE_UP = join(repository.root, ".gatewright-give-up-1");
  repository.write(CHEAT).gatewright(["give-up", "why"]);
  assert.deepEqual([stop(), read(repository, ".gatewright-give-up-1")], [{}, "why"]);
});

test("a hook that fails or runs out of time tells the person", () => {
  const hooks = { Stop: [{ hooks: [{ type: "command", command: "gatewright hook claude", timeout: 4 }] }] };
  const slow = conversation("claude", {
    "package.json": manifest("sleep 200"),
    ".claude/settings.json": JSON.stringify({ hooks }),
  });
  slow.repository.write(fixOf(node));
  assert.match(slow.stop().systemMessage, /NOT verified.*ran out of time.*\.claude\/settings\.json/);

  const broken = conversation("claude", { "gatewright.json": "{" });
  broken.repository.write(fixOf(node));
  assert.match(broken.stop().systemMessage, /NOT verified, since the hook failed: gatewright.json in the base/);
  const { status, stdout } = spawnSync(process.execPath, [CLI, "hook", "codex"], {
    input: "not JSON",
    encoding: "utf8",
  });
  assert.deepEqual([status, /NOT verified/.test(JSON.parse(stdout).systemMessage)], [0, true]);
});
