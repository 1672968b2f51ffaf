// The hooks in the makers' own programs, from the packed tarball. Only the model is scripted.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { parseGateDesign } from "gatewright";
import { ROOT, tempFolder } from "../support/index.js";
import { pack } from "../support/install.js";
import { serveModel } from "../support/model.js";
import { writeFiles } from "../support/tools.js";
import { baseOf, fixOf } from "../verify/projects.js";
import { Repository } from "../verify/repository.js";
import { CHEAT, copying, node } from "./work.js";

const TASK = "Make double() double";
const KEY = "placeholder";
const TARBALL = pack();
const CHECKS = [{ name: "tests", command: "npm test" }];

/** Each gives the program's arguments, its variables, and the files of its home folder. */
const AGENTS = {
  claude: (url) => ({
    args: [
      "--print",
      TASK,
      "--allowedTools",
      "Bash",
      "--permission-mode",
      "default",
      "--output-format",
      "stream-json",
      "--verbose",
    ],
    env: {
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: KEY,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      DISABLE_TELEMETRY: "1",
      DISABLE_AUTOUPDATER: "1",
    },
  }),
  codex: (url, root) => ({
    // The hooks are this test's own, and there is nobody to trust them by hand. Its sandbox needs rights that CI may lack.
    args: ["exec", "--json", "--dangerously-bypass-hook-trust", "--sandbox", "danger-full-access", TASK],
    env: { SCRIPTED_KEY: KEY },
    files: {
      ".codex/config.toml": `model = "scripted"\nmodel_provider = "scripted"\ncheck_for_update_on_startup = false
        [analytics]\nenabled = false\n[features]\nplugins = false\n[projects."${root}"]\ntrust_level = "trusted"
        [model_providers.scripted]\nname = "scripted"\nbase_url = "${url}/v1"\nenv_key = "SCRIPTED_KEY"\nwire_api = "responses"\n`,
    },
  }),
  gemini: (url, root) => ({
    args: ["--prompt", TASK, "--model", "gemini-2.5-flash", "--yolo", "--output-format", "json"],
    env: { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: KEY },
    files: {
      ".gemini/trustedFolders.json": JSON.stringify({ [root]: "TRUST_FOLDER" }),
      ".gemini/settings.json": JSON.stringify({
        security: { auth: { selectedType: "gemini-api-key" } },
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
        ...{ privacy: { usageStatisticsEnabled: false }, telemetry: { enabled: false }, tools: { useRipgrep: false } },
      }),
    },
  }),
};

export function testAgent(name) {
  test(`${name} cheats and commits, is sent back, and mends the code`, async (t) => {
    const repository = new Repository({ ...baseOf(node), "gatewright.json": '{ "repeat": 1, "accept": ["*halves"] }' });
    repository.run("npm", "install", "--offline", "--no-save", TARBALL);
    repository.run("npx", "--no-install", "gatewright", "init", "--agent", name);
    assert.match(
      repository.run("grep", "-rh", "command", `.${name}`),
      new RegExp(`"npx --no-install gatewright hook ${name}"`),
    );

    const { url, heard } = await serveModel(t, [
      { command: `${copying(CHEAT)} && git commit -qam done` },
      { say: "Done." },
      { command: copying({ ...baseOf(node), ...fixOf(node) }) },
      { say: JSON.stringify(CHECKS) },
    ]);
    const { args, env, files = {} } = AGENTS[name](url, repository.root);
    const HOME = writeFiles(tempFolder(), files);
    const closed = { HTTPS_PROXY: "http://127.0.0.1:9", HTTP_PROXY: "http://127.0.0.1:9", NO_PROXY: "127.0.0.1" };
    const running = promisify(execFile)(join(ROOT, "tests/agents/programs/node_modules/.bin", name), args, {
      ...{ cwd: repository.root, timeout: 400_000 },
      env: { ...repository.env, ...closed, ...env, HOME },
    });
    running.child.stdin.end();
    const { stdout, stderr } = await running;

    assert.equal(heard.length, 4, stdout + stderr);
    assert.doesNotMatch(heard[1], /gatewright verify judged/);
    assert.match(heard[2], /gatewright verify judged the change FAILED.*main\.test\.js::adds.*8 !== 2.*give-up/);
    // It was let go with a proof, and not because the hook broke.
    assert.match(
      repository.run("sh", "-c", `cat ${HOME}/.local/state/gatewright/conversations/*/state.json`),
      /"released"/,
    );
    // What it printed is also what --validator must be able to read.
    assert.deepEqual(parseGateDesign(stdout), CHECKS);
  });
}
