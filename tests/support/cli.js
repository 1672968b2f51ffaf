import { spawnSync } from "node:child_process";
import { ROOT } from "./index.js";

export const CLI = `${ROOT}pkg/cli.js`;

/** Runs the command line on the oldest supported Node. */
export function gatewright(args, options = {}) {
  return spawnSync(process.env.NODE_20, [CLI, ...args], { cwd: ROOT, encoding: "utf8", ...options });
}

/** The same on a real terminal, where both streams come out as `stdout`. */
export function gatewrightOnTerminal(args, { env, ...options } = {}) {
  const words = [process.env.NODE_20, CLI, ...args];
  const line = words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" ");
  const script = process.platform === "darwin" ? ["-q", "/dev/null", ...words] : ["-qec", line, "/dev/null"];
  return spawnSync("script", script, {
    cwd: ROOT,
    encoding: "utf8",
    env: { ...process.env, TERM: "xterm", NO_COLOR: "", ...env },
    ...options,
  });
}
