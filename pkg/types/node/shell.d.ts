import { type Exec } from "../gate/exec.js";
/** How `createShellExec` runs a check. */
export interface ShellExecOptions {
    /** A POSIX shell: bash by default, or `sh` where there is none. */
    shell?: string | undefined;
    /** Variables to set last, secrets included. `undefined` removes one. */
    env?: Readonly<Record<string, string | undefined>> | undefined;
}
/** Relative folders on PATH are passed over: they would let the workspace supply its own shell. */
export declare function findShell(): string;
/** An `exec` that runs each check in a real shell, without the host's secrets. It is no sandbox. */
export declare function createShellExec(options?: ShellExecOptions): Exec;
