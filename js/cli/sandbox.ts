// Confines a tree's scripts with bubblewrap or Seatbelt, through Anthropic's sandbox runtime.

import { spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { codedError, messageOf } from "../errors.js";
import { isWithin } from "../node/paths.js";
import { findProgram, findShell } from "../node/shell.js";
import type { Launch, Room, Sandbox } from "../node/verify/exec/sandbox.js";
import { ask } from "../verify/wasm.js";
import { packageFolder } from "./package.js";

/** It mirrors src/verify/agents/confinement.rs. */
export interface Confinement {
  network: boolean;
  sharesTmp: boolean;
  hidden: string[];
  readable: string[];
  withheld: string[];
}

type Runtime = typeof import("./vendor/sandbox.js");
type Config = Parameters<Runtime["SandboxManager"]["updateConfig"]>[0];

/** A script may be as long as one argument can be, so it goes in a variable, where it needs no quoting. */
const START = 'script=$GATEWRIGHT_SCRIPT; unset GATEWRIGHT_SCRIPT; exec "$BASH" -c "$script"';

const isLinux = process.platform === "linux";
/** Without it a test could reach a Unix socket, such as Docker's. */
const socketFilter = (): string => join(packageFolder(), `pkg/vendor/apply-seccomp-${process.arch}`);

function cannot(cause: string): Error {
  return codedError("no_sandbox", `no test was run, since they must run in a sandbox, and ${cause}`);
}

async function loadRuntime({ network }: Confinement): Promise<Runtime> {
  const bwrapPath = findProgram("bwrap");
  if (!isLinux && process.platform !== "darwin") throw cannot(`there is none for ${process.platform}`);
  if (isLinux && bwrapPath === undefined)
    throw cannot("bubblewrap is missing. Install it, as with apt install bubblewrap");
  if (isLinux && !existsSync(socketFilter())) throw cannot(`there is none for ${process.arch}`);
  const runtime = await import("./vendor/sandbox.js");
  runtime.SandboxManager.updateConfig({
    // With no list of hosts the network is left alone, and with an empty one it is cut off.
    network: { ...(!network && { allowedDomains: [] }), deniedDomains: [], allowLocalBinding: true },
    filesystem: { denyRead: [], allowWrite: [], denyWrite: [] },
    // It would search our own folder for settings to protect, and none of that folder is writable.
    ripgrep: { command: "true" },
    ...(isLinux && { bwrapPath, seccomp: { applyPath: socketFilter() } }),
  } as Config);
  return runtime;
}

function rulesFor(confinement: Confinement, { place, ...room }: Room, runtime: Runtime): Config["filesystem"] {
  const withCopies = (paths: string[]): string[] => [...paths, ...paths.map((it) => place.of(it === "/" ? "" : it))];
  const literal = (path: string): { path: string; literal: true } => ({ path, literal: true });
  const tmp = realpathSync("/tmp");
  const sharesTmp = confinement.sharesTmp && ![place.folder, place.checkout].some((it) => isWithin(tmp, it));
  // A folder that is opened for reading would close those in it to writing.
  const holdsNoTree = (path: string): boolean => !room.writable.some((it) => isWithin(path, it));
  const conveniences = runtime.getDefaultWritePaths().filter((it) => !it.startsWith("/dev/"));
  return {
    denyRead: [...withCopies(confinement.hidden), ...room.hidden.map(literal)],
    allowRead: [...withCopies(confinement.readable).filter(holdsNoTree), literal(socketFilter())],
    allowWrite: [...room.writable, ...(sharesTmp ? [tmp] : [])].map(literal),
    denyWrite: [...room.readOnly, ...conveniences.filter((it) => !isLinux || existsSync(it))].map(literal),
  };
}

/** A sandbox that can't start would make every test look broken. */
function requireItStarts({ script, env }: Launch): void {
  const { status, stderr } = spawnSync(findShell(), ["-c", script], {
    env: { ...env, GATEWRIGHT_SCRIPT: "true" },
    encoding: "utf8",
  });
  if (status !== 0) throw cannot(`it doesn't start here: ${stderr?.trim()}. It needs leave to make user namespaces`);
}

export function sandboxOf(confinement: Confinement): Sandbox {
  let loading: Promise<Runtime> | undefined;
  let hasStarted = false;
  return {
    record: { program: isLinux ? "bubblewrap" : "seatbelt", network: confinement.network },
    terms: JSON.stringify(confinement),
    async confine(given, room) {
      loading ??= loadRuntime(confinement);
      const runtime = await loading;
      const filesystem = rulesFor(confinement, room, runtime);
      const script = await runtime.SandboxManager.wrapWithSandbox(START, findShell(), { filesystem }).catch(
        (error: unknown) => Promise.reject(cannot(`it can't be made: ${messageOf(error)}`)),
      );
      const withheld = Object.fromEntries(confinement.withheld.map((name) => [name, undefined]));
      const launch = { script, env: { ...given.env, ...withheld, GATEWRIGHT_SCRIPT: given.script } };
      if (!hasStarted) requireItStarts(launch);
      hasStarted = true;
      return launch;
    },
  };
}

/** What `--sandbox` asks for. */
export async function strictestSandbox(): Promise<Sandbox> {
  return sandboxOf(await ask<Confinement>("confinement", { home: homedir() }));
}
