import { type Exec } from "../gate/exec.js";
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
/** Relative folders on PATH are passed over: they would let the workspace supply its own program. */
export declare function findProgram(name: string): string | undefined;
export declare const findShell: () => string;
/** An `exec` that runs each check in a real shell, without the host's secrets. It is no sandbox. */
export declare function createShellExec(options?: ShellExecOptions): Exec;
