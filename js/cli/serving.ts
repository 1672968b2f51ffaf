// What the commands that serve a page on loopback share.

import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import type { RequestListener, Server } from "node:http";
import type { AddressInfo } from "node:net";
import { argumentError, type CodedError, wrongArgument } from "../errors.js";

export const LOOPBACK = "127.0.0.1";
/** Any other name is a web site that has pointed its DNS here. A tunnel may change the port. */
export const OWN_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

/** A client whose connection finds the queue full tries again only after a second. */
const BACKLOG = 4096;

export function readPort(text = "0"): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65535) return Number(text);
  throw wrongArgument("--port", "a whole number from 0 to 65535", text, RangeError);
}

/** Importing `node:http` would add a third to the start of every other command. */
export async function serverOf(listener: RequestListener): Promise<Server> {
  return (await import("node:http")).createServer(listener);
}

/** A path that other users of the machine can't guess. */
export const newHome = (): string => `/${randomBytes(24).toString("base64url")}/`;

export function isUnder(home: string, path: string): boolean {
  const [wanted, start] = [Buffer.from(home), Buffer.from(path).subarray(0, home.length)];
  return start.length === wanted.length && timingSafeEqual(start, wanted);
}

/** Gives the port that it took. */
export async function listen(server: Server, port: number, host = LOOPBACK): Promise<number> {
  await once(server.listen({ port, host, backlog: BACKLOG }), "listening").catch((cause: CodedError) => {
    throw cause.code === "EADDRINUSE" ? argumentError(`port ${port} is in use; choose another with --port`) : cause;
  });
  return (server.address() as AddressInfo).port;
}

export async function serveUntilStopped(server: Server, port: number, name: string, path: string): Promise<void> {
  await announceUntilStopped(server, await listen(server, port), name, path);
}

/** For a server that is listening. */
export async function announceUntilStopped(server: Server, port: number, name: string, path: string): Promise<void> {
  const stopped = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  console.log(`The ${name} is at http://${LOOPBACK}:${port}${path} (Ctrl+C stops it)`);
  await stopped;
  server.close().closeAllConnections();
}
