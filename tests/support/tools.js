import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT, tempFolder } from "./index.js";

/** An environment in which no runtime looks for updates, sends telemetry or writes to the user's cache. */
export const QUIET_ENV = {
  ...process.env,
  BUN_RUNTIME_TRANSPILER_CACHE_PATH: "0",
  DENO_DIR: tempFolder(),
  DENO_NO_UPDATE_CHECK: "1",
  DO_NOT_TRACK: "1",
  FORCE_COLOR: undefined,
  MASTRA_TELEMETRY_DISABLED: "1",
  NO_COLOR: "1",
  npm_config_update_notifier: "false",
};

/** The path of a dev dependency's program. */
export function tool(name) {
  return join(ROOT, "node_modules/.bin", name);
}

export function nodeOfVersion(major) {
  const path = process.env[`NODE_${major}`];
  assert.ok(path, `set NODE_${major} to the path of Node ${major}`);
  assert.match(outputOf([path, "--version"]), new RegExp(`^v${major}\\.`));
  return path;
}

/** What a command prints. It must end by itself, with status 0. */
export function outputOf([program, ...args], options) {
  const settings = { encoding: "utf8", env: QUIET_ENV, timeout: 120_000, killSignal: "SIGKILL", ...options };
  const { error, status, stdout, stderr } = spawnSync(program, args, settings);
  assert.ifError(error);
  assert.equal(status, 0, `${program} ${args.join(" ")} failed:\n${stdout}${stderr}`);
  return stdout;
}

/** Writes each text at its path under a folder, and gives the folder. */
export function writeFiles(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}
