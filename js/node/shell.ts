import { existsSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
import { entriesOf, optional, settings, text } from "../arguments.js";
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

/** Relative folders on PATH are passed over: they would let the workspace supply its own shell. */
export function findShell(): string {
  const folders = (process.env.PATH ?? "").split(delimiter).filter((folder) => isAbsolute(folder));
  return folders.map((folder) => join(folder, "bash")).find((path) => existsSync(path)) ?? "/bin/sh";
}

function readVariables(value: unknown, name: string): Variables {
  return Object.fromEntries(entriesOf(value, name).map(([key, it]) => [key, optional(text)(it, `${name}.${key}`)]));
}

function withoutSecrets(): Variables {
  const variables: Variables = { ...process.env };
  for (const name of gateWasm.call("withheldVariables", Object.entries(variables) as [string, string][]))
    delete variables[name];
  return variables;
}

/** An `exec` that runs each check in a real shell, without the host's secrets. It is no sandbox. */
export function createShellExec(options: ShellExecOptions = {}): Exec {
  let { shell, env } = settings(options, "options", { shell: optional(text), env: optional(readVariables) });
  return async (command, execOptions) => {
    // One pipe for both streams keeps their order. Only a syntax error on the first line still reaches the other.
    const script = `exec 2>&1; ${text(command, "command")}`;
    const { maxOutputChars, ...limits } = readExecOptions(execOptions);
    const output = new BoundedOutput(maxOutputChars);
    const collect = (chunk: string): unknown => output.add(chunk);
    shell ??= findShell();
    const ending = await runProcess(shell, ["-c", script], {
      ...limits,
      env: { ...withoutSecrets(), ...UNATTENDED, ...env },
      onStdout: collect,
      onStderr: collect,
    });
    return { ...ending, output: output.toString() };
  };
}
