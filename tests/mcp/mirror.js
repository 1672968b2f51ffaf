// Tells the client of each message that reaches it, and sends whatever a message's `send` holds. It is hard to stop.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const send = (message) => console.log(JSON.stringify({ jsonrpc: "2.0", ...message }));
process.on("SIGTERM", () => {});
const helper = spawn("sleep", ["600"], { stdio: "ignore" });
console.log("Starting up, on the wrong stream");
send({ method: "started", params: { pids: [process.pid, helper.pid] } });
for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  send({ method: "heard", params: { message } });
  if (message.params?.send) send(message.params.send);
}
