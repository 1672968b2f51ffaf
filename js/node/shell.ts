import { existsSync, realpathSync } from "node:fs";
import { basename, delimiter, isAbsolute, join } from "node:path";
import { callback, entriesOf, optional, settings, text } from "../arguments.js";
import { codedError } from "../errors.js";
import { type Exec, readExecOptions } from "../gate/exec.js";
import { BoundedOutput } from "../gate/output.js";
import { gateWasm } from "../gate/wasm.js";
import { runProcess } from "./process.js";

type Variables = Record<string, string | undefined>;

/** How `createShellExec` runs a check. */
export interface ShellExecOptions {
  /** A POSIX shell: bash by default, or `sh` where there is none. */
  shell?: string | undefined;
  /** Variables to set last, secrets included. `undefined` removes one. */
  env?: Readonly<Record<string, string | undefined>> | undefined;
  /** Hears, before each check, how it will differ from a command in your terminal. */
  onRun?: ((differences: ShellDifferences) => void) | undefined;
}

/** How a check's surroundings differ from the host's. */
export interface ShellDifferences {
  /** The shell's path. */
  shell: string;
  /** The names of the variables that are withheld as secrets. */
  withheld: string[];
  /** The names of the variables that are set or removed for an unattended run, such as `CI`. */
  changed: string[];
}

const UNATTENDED: Variables = {
  CI: "1",
  TERM: "dumb",
  NO_COLOR: "1",
  FORCE_COLOR: undefined,
  CLICOLOR_FORCE: undefined,
  PAGER: "cat",
  GIT_PAGER: "cat",
};

/** Relative folders on PATH are passed over: they would let the workspace supply its own program. */
export function findProgram(name: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter).filter((folder) => isAbsolute(folder));
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

export const findShell = (): string => findProgram("bash") ?? "/bin/sh";

function readVariables(value: unknown, name: string): Variables {
  return Object.fromEntries(entriesOf(value, name).map(([key, it]) => [key, optional(text)(it, `${name}.${key}`)]));
}

/** Whether a shell is one that would misread bash. */
function isPlainSh(shell: string, isChosen: boolean): boolean {
  const name = basename(isAbsolute(shell) && existsSync(shell) ? realpathSync(shell) : shell);
  return isChosen ? /^(dash|ash|busybox)$/.test(name) : basename(shell) === "sh" && name !== "bash";
}

/** An `exec` that runs each check in a real shell, without the host's secrets. It is no sandbox. */
export function createShellExec(options: ShellExecOptions = {}): Exec {
  const given = settings(options, "options", {
    shell: optional(text),
    env: optional(readVariables),
    onRun: optional(callback<NonNullable<ShellExecOptions["onRun"]>>),
  });
  let shell = given.shell;
  return async (command, execOptions) => {
    const script = text(command, "command");
    const { maxOutputChars, ...limits } = readExecOptions(execOptions);
    shell ??= findShell();
    const misread = isPlainSh(shell, given.shell !== undefined) && gateWasm.call("misreadBySh", script);
    if (misread)
      throw codedError(
        "needs_bash",
        `the check uses ${misread}, but its shell is ${shell}, which is not bash; install bash, or keep to POSIX`,
      );
    // Each read of `process.env` is a call into the runtime.
    const hosts = { ...process.env };
    const secrets = gateWasm.call("withheldVariables", Object.entries(hosts) as [string, string][]);
    const env: Variables = {
      ...hosts,
      ...Object.fromEntries(secrets.map((name) => [name, undefined])),
      ...UNATTENDED,
      CI: hosts.CI || UNATTENDED.CI,
      ...given.env,
    };
    const imposed = Object.keys(UNATTENDED).filter((name) => env[name] !== hosts[name] && !(name in (given.env ?? {})));
    given.onRun?.({ shell, withheld: secrets.filter((name) => !(name in (given.env ?? {}))).sort(), changed: imposed });
    const output = new BoundedOutput(maxOutputChars);
    const collect = (chunk: string): unknown => output.add(chunk);
    const ending = await runProcess(shell, ["-c", script], { ...limits, env, onStdout: collect, onStderr: collect });
    return { ...ending, output: output.toString() };
  };
}
