// What a proxy's calls reach, and for whom. `src/approval/target.rs` decides what counts.

import { existsSync, realpathSync } from "node:fs";
import { hostname } from "node:os";
import { basename, delimiter, resolve } from "node:path";
import { digestArgs } from "../../approval/gate/call.js";
import { rulesWasm } from "../../approval/rules/wasm.js";
import { gateWasm } from "../../gate/wasm.js";
import { serverEnvironment } from "./command.js";
import type { Remote } from "./remote.js";

export interface Target {
  /** The same after a restart or a rotated token, and different for any other server or person. */
  identity: string;
  credentials: string[];
  /** For the context of each call. */
  shown: { server: string; details: string[]; host: string; folder?: string };
  /** Names the sign-in that a call would be made with now. */
  signIn(): string | undefined;
  /** What join rows of version 1 knew it by. */
  keyInVersion1: string;
}

export interface Ownership {
  name: string | undefined;
  requester: string;
  /** Whether the user named the requester, who is then the same person on any machine. */
  isNamed: boolean;
  ignored: string[];
}

function targetOf(words: string[], pairs: [string, string | undefined][], owner: string[], ignored: string[]) {
  const settings = pairs.map(([name, value = ""]) => ({ name, value }));
  const launch = JSON.stringify({ words, settings, owner, ignored });
  const { identity, credentials = [], details = [] } = JSON.parse(gateWasm.call("targetOf", launch));
  return { identity, credentials, details } as Pick<Target, "identity" | "credentials"> & { details: string[] };
}

/** Its first words only, since a later one may be a secret. */
function labelOf([program = "", ...rest]: string[]): string {
  const isLauncher = /^(npx|pnpx|bunx|uvx|node|python3?)(\.\w+)?$/.test(basename(program));
  const word = (isLauncher && rest.find((it) => !it.startsWith("-"))) || program;
  return basename(rulesWasm.call("redactText", word)).slice(0, 100);
}

/** `PATH` itself is new in many sessions, so what counts is the program that it finds. */
function programOf([program = ""]: string[]): string {
  const folders = basename(program) === program ? (process.env.PATH ?? "").split(delimiter) : [""];
  const found = folders.map((folder) => resolve(folder, program)).find(existsSync);
  return found === undefined ? "" : realpathSync(found);
}

export function targetOfCommand(command: string[], { name, requester, ignored }: Ownership): Target {
  // A path in a command means something else in each folder, and on each machine.
  const [host, folder] = [hostname(), process.cwd()];
  const owner = [name ?? "", requester, host, folder, programOf(command)];
  const { details, ...target } = targetOf(command, Object.entries(serverEnvironment()), owner, ignored);
  const shown = { server: name ?? labelOf(command), details, host, folder };
  return {
    ...target,
    shown,
    signIn: () => undefined,
    keyInVersion1: digestArgs([name ?? null, [folder, command]]) as string,
  };
}

export function targetOfRemote({ address, signIn }: Remote, { name, requester, isNamed, ignored }: Ownership): Target {
  const { url, settings, given } = address;
  // Many people's user name is `ubuntu`.
  const owner = [name ?? "", requester, isNamed ? "" : hostname()];
  const { details, ...target } = targetOf([url.origin + url.pathname], settings, owner, ignored);
  const shown = { server: name ?? url.host, details, host: hostname() };
  return {
    ...target,
    shown,
    signIn: () => signIn?.current()?.id,
    keyInVersion1: digestArgs([name ?? null, given]) as string,
  };
}
