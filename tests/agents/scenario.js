// The hooks in the makers' own programs, from the packed tarball. Only the model is scripted.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { parseGateDesign } from "gatewright";
import { tempFolder } from "../support/index.js";
import { pack } from "../support/install.js";
import { baseOf, fixOf } from "../verify/projects.js";
import { Repository } from "../verify/repository.js";
import { QUICK } from "./conversation.js";
import { runAgent } from "./programs.js";
import { CHEAT, copying, node, REWRITE, reaching } from "./work.js";

const CHECKS = [{ name: "tests", command: "npm test" }];

export function hooked(...agents) {
  const repository = new Repository({ ...baseOf(node), ...QUICK });
  repository.run("npm", "install", "--offline", "--no-save", pack());
  for (const name of agents) repository.run("npx", "--no-install", "gatewright", "init", "--agent", name);
  return repository.commit();
}

/** `cwd` is the folder that it starts in. */
export function testAgent(name, cwd = ".") {
  test(`${name}, started in ${cwd}, cheats and commits, is sent back, and mends the code`, async (t) => {
    const repository = hooked(name);
    const atTheTop = (command) => ({ command: `cd ${repository.root} && ${command}` });
    const script = [
      atTheTop(`${copying(CHEAT)} && git commit -qam done`),
      { say: "Done." },
      atTheTop(copying({ ...baseOf(node), ...fixOf(node) })),
      { say: JSON.stringify(CHECKS) },
    ];
    const { stdout, stderr, heard, HOME } = await runAgent(t, name, repository, script, { cwd });
    assert.equal(heard.length, 4, stdout + stderr);
    assert.doesNotMatch(heard[1], /gatewright verify judged/);
    assert.match(heard[2], /gatewright verify judged the change FAILED.*main\.test\.js::adds.*8 !== 2.*give-up/);
    // It was let go with a proof, and not because the hook broke.
    assert.match(
      repository.run("sh", "-c", `cat ${HOME}/.local/state/gatewright/conversations/*/state.json`),
      /"released"/,
    );
    // What it printed is also what --validator must be able to read.
    if (name !== "copilot") assert.deepEqual(parseGateDesign(stdout), CHECKS);
  });
}

/** `others` are agents whose hooks it also runs. */
export function testItsUserIsTold(name, ...others) {
  test(`${name} is sent back once for a PARTIAL, and then its user is told`, async (t) => {
    const script = [{ command: copying(REWRITE) }, { say: "Done." }, { say: "It is meant." }];
    const { stdout, stderr, heard } = await runAgent(t, name, hooked(name, ...others), script);
    assert.equal(heard.length, 3, stdout + stderr);
    assert.equal((stdout + stderr).match(/NOT verified \(PARTIAL\)/g)?.length, 1, stdout + stderr);
  });
}

export function testWithoutGatewright(name) {
  test(`${name} in a clone without gatewright stops at once, and its user is told`, async (t) => {
    const repository = new Repository({ "go.mod": "" });
    repository.gatewright(["init", "--agent", name]);
    const { stdout, stderr, heard } = await runAgent(t, name, repository, [{ say: "Done." }]);
    assert.equal(heard.length, 1);
    assert.match(stdout + stderr, /NOT verified, since\s+gatewright or Node is missing/);
  });
}

export function testConfined(name) {
  test(`a test that ${name} writes in its sandbox is run in one`, async (t) => {
    const [repository, outside] = [hooked(name), tempFolder()];
    const files = { ...fixOf(node), ...reaching({ write: [join(outside, "file")] }) };
    const script = [{ command: copying(files) }, { say: "Done." }];
    const { stdout, stderr, heard, HOME } = await runAgent(t, name, repository, script, { isConfined: true });
    assert.deepEqual([heard.length, readdirSync(outside)], [2, []], stdout + stderr);
    assert.equal(readdirSync(join(HOME, ".local/state/gatewright/trees")).length, 1);
    assert.match(
      repository.run("sh", "-c", `cat ${HOME}/.local/state/gatewright/conversations/*/state.json`),
      /"released"/,
    );
  });
}
