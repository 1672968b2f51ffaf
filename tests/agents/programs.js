// The makers' own programs, each against a scripted model.

import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { ROOT, tempFolder } from "../support/index.js";
import { serveModel } from "../support/model.js";
import { writeFiles } from "../support/tools.js";

const TASK = "Make double() double";
const KEY = "placeholder";
/** Copilot CLI unpacks itself into its cache. */
const CACHE = tempFolder();

/** Each gives the program's arguments, its variables, and the files of its home folder. */
const AGENTS = {
  claude: (url, _, isConfined) => ({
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
      ...(isConfined ? ["--settings", '{ "sandbox": { "enabled": true } }'] : []),
    ],
    env: {
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: KEY,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      DISABLE_TELEMETRY: "1",
      DISABLE_AUTOUPDATER: "1",
    },
  }),
  codex: (url, root, isConfined) => ({
    // The hooks are this test's own, and there is nobody to trust them by hand.
    args: [
      "exec",
      "--json",
      "--dangerously-bypass-hook-trust",
      "--sandbox",
      isConfined ? "workspace-write" : "danger-full-access",
      TASK,
    ],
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
  copilot: (url, root) => ({
    args: ["--prompt", TASK, "--allow-all"],
    env: {
      ...{
        COPILOT_OFFLINE: "true",
        COPILOT_AUTO_UPDATE: "false",
        COPILOT_MODEL: "claude-sonnet-4.5",
        XDG_CACHE_HOME: CACHE,
      },
      ...{ COPILOT_PROVIDER_BASE_URL: url, COPILOT_PROVIDER_TYPE: "anthropic", COPILOT_PROVIDER_API_KEY: KEY },
    },
    files: { ".copilot/config.json": JSON.stringify({ trustedFolders: [root] }) },
  }),
};

/** Gives what the program printed, and the requests that the model heard. `env` wins over the repository's, and `without` is a flag to leave out. */
export async function runAgent(
  t,
  name,
  repository,
  script,
  { cwd = ".", env: given, isConfined = false, without } = {},
) {
  const { url, heard } = await serveModel(t, script);
  const { args, env, files = {} } = AGENTS[name](url, repository.root, isConfined);
  const HOME = writeFiles(tempFolder(), files);
  const closed = { HTTPS_PROXY: "http://127.0.0.1:9", HTTP_PROXY: "http://127.0.0.1:9", NO_PROXY: "127.0.0.1" };
  const running = promisify(execFile)(
    join(ROOT, "tests/agents/programs/node_modules/.bin", name),
    args.filter((it) => it !== without),
    {
      ...{ cwd: join(repository.root, cwd), timeout: 400_000 },
      env: { ...repository.env, ...closed, ...env, HOME, ...given },
    },
  );
  running.child.stdin.end();
  return { ...(await running), heard, HOME };
}
