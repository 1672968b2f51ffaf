// Temporal's development server, on a free port of 127.0.0.1. It needs the `temporal` command.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, Connection } from "@temporalio/client";

async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

export async function startServer(home, flags = []) {
  const port = await freePort();
  const args = ["server", "start-dev", "--headless", "--ip=127.0.0.1", `--port=${port}`, "--log-level=never", ...flags];
  const env = { PATH: process.env.PATH, HOME: home, DO_NOT_TRACK: "1" };
  const server = spawn("temporal", args, { env, stdio: "ignore" });
  await once(server, "spawn");
  const kill = () => server.kill("SIGKILL");
  process.on("exit", kill);
  const address = `127.0.0.1:${port}`;
  for (let tries = 0; ; tries++) {
    try {
      const connection = await Connection.connect({ address });
      await connection.workflowService.describeNamespace({ namespace: "default" });
      return { address, client: new Client({ connection }), stop: () => connection.close().finally(kill) };
    } catch (error) {
      if (tries === 200) throw error;
      await sleep(200);
    }
  }
}
