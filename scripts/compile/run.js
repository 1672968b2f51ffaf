import { spawnSync } from "node:child_process";

/** Runs a build tool, and ends the build if it fails. The tool has already said why. */
export function run(program, args, env = {}) {
  const { status, error } = spawnSync(program, args, { stdio: "inherit", env: { ...process.env, ...env } });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

/** Builds from www/, by the configuration of this name there. */
export function buildWithVite(config) {
  run("www/node_modules/.bin/vite", ["build", "www", "--config", `www/${config}`, "--logLevel", "warn"], {
    NODE_ENV: "production",
  });
}
