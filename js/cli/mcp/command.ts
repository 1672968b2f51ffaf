// A server that is a command.

import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { codedError, messageOf } from "../../errors.js";
import { superviseGroup } from "../../node/watchdog.js";
import { complain } from "../terminal.js";
import { LineWriter, linesOf } from "./lines.js";
import { GRACE_MS, type Hear, type Upstream } from "./protocol.js";
import { messagesIn, textOf } from "./wire.js";

const withinGrace = (work: Promise<unknown>): Promise<unknown> =>
  Promise.race([work, sleep(GRACE_MS, undefined, { ref: false })]);

/** The server has no need of the store's address, which may hold a password, or of the gate's token. */
export function serverEnvironment(): NodeJS.ProcessEnv {
  const { GATEWRIGHT_DB: _, GATEWRIGHT_TOKEN: __, ...env } = process.env;
  return env;
}

export async function startCommand([command = "", ...args]: string[], hear: Hear): Promise<Upstream> {
  const { spawn } = await import("../vendor/spawn.js");
  const hasGroups = process.platform !== "win32";
  const start = (): ChildProcess =>
    spawn(command, args, { env: serverEnvironment(), detached: hasGroups, stdio: ["pipe", "pipe", "inherit"] });
  const [child, killGroup] = hasGroups ? superviseGroup(start) : [start(), (): void => {}];
  await once(child, "spawn").catch((cause: unknown) => {
    throw codedError("launch_failed", `the server could not start: ${messageOf(cause)}`, { cause });
  });
  const exited = once(child, "exit").then(([code, signal]) => `the server ended with ${signal ?? `exit code ${code}`}`);
  let [heldUp, hasComplained]: [Promise<void> | undefined, boolean] = [undefined, false];

  async function listen(): Promise<void> {
    for await (const line of linesOf(child.stdout as Readable)) {
      const messages = messagesIn(line);
      if (messages.length === 0 && !hasComplained) {
        hasComplained = true;
        complain("the server writes lines that are not JSON-RPC, which are dropped");
      }
      for (const message of messages) {
        heldUp = hear(message);
        await heldUp;
      }
    }
  }
  let fault: string | undefined;
  const closed = listen().catch((error: unknown) => {
    fault = `the server can't be read: ${messageOf(error)}`;
  });

  /** Its last messages may still be in the pipe as it exits, and its pipe may close well before it does. */
  async function ending(): Promise<string> {
    await Promise.race([exited, closed]);
    do {
      await heldUp;
      heldUp = undefined;
      await withinGrace(Promise.all([exited, closed]));
    } while (heldUp);
    return fault ?? Promise.race([exited, sleep(0, "the server closed its output")]);
  }

  const writer = new LineWriter(child.stdin as Writable);
  return {
    send: (message) => writer.write(textOf(message)),
    room: () => writer.room(),
    ended: ending(),
    async close() {
      child.stdin?.end();
      await withinGrace(exited);
      child.kill();
      await withinGrace(exited);
      killGroup();
    },
  };
}
