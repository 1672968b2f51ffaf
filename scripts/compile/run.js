import { spawnSync } from "node:child_process";

/** Runs a build tool, and ends the build if it fails. The tool has already said why. */
export function run(program, args, env = {}) {
  const { status, error } = spawnSync(program, args, { stdio: "inherit", env: { ...process.env, ...env } });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}
