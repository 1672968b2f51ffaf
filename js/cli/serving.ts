// What the commands that serve a page on loopback share.

import { once } from "node:events";
import type { RequestListener, Server } from "node:http";
import type { AddressInfo } from "node:net";
import { argumentError, type CodedError, wrongArgument } from "../errors.js";

export const LOOPBACK = "127.0.0.1";
/** Any other name is a web site that has pointed its DNS here. A tunnel may change the port. */
export const OWN_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

export function readPort(text = "0"): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65535) return Number(text);
  throw wrongArgument("--port", "a whole number from 0 to 65535", text, RangeError);
}

/** Importing `node:http` would add a third to the start of every other command. */
export async function serverOf(listener: RequestListener): Promise<Server> {
  return (await import("node:http")).createServer(listener);
}

export async function serveUntilStopped(server: Server, port: number, name: string, path: string): Promise<void> {
  await once(server.listen(port, LOOPBACK), "listening").catch((cause: CodedError) => {
    throw cause.code === "EADDRINUSE" ? argumentError(`port ${port} is in use; choose another with --port`) : cause;
  });
  const stopped = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  const bound = server.address() as AddressInfo;
  console.log(`The ${name} is at http://${bound.address}:${bound.port}${path} (Ctrl+C stops it)`);
  await stopped;
  server.close().closeAllConnections();
}
