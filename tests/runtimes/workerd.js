import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { QUIET_ENV, tool } from "../support/tools.js";

/** Serves a folder's Worker until the test ends, and gives its URL. workerd bundles it, by its own export conditions. */
export async function serveWithWorkerd(t, cwd, flags = []) {
  const args = ["serve", "wrangler.jsonc", "--socket-addr", "http=127.0.0.1:0", "--control-fd", "3", ...flags];
  const server = spawn(tool("workerd"), args, {
    cwd,
    env: { ...QUIET_ENV, WORKERD_ESBUILD: tool("esbuild") },
    stdio: ["ignore", "ignore", "inherit", "pipe"],
  });
  t.after(() => server.kill("SIGKILL"));
  await once(server, "spawn");
  for await (const line of createInterface({ input: server.stdio[3] })) {
    return `http://127.0.0.1:${JSON.parse(line).port}/`;
  }
  assert.fail("workerd ended before it listened");
}
