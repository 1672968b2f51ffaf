// Running a program to its end, and leaving nothing of it behind.

import { type ChildProcess, spawn } from "node:child_process";
import { statSync } from "node:fs";
import { codedError, messageOf } from "../errors.js";
import type { ExecResult } from "../generated/types.js";
import { abortedError, after, onAbort } from "../waiting.js";
import { superviseGroup } from "./watchdog.js";

/** What a program wrote before it exited is already in the pipe; this is the time to collect it. */
const DRAIN_MS = 20;

export interface ProcessOptions {
  cwd: string;
  env: Record<string, string | undefined>;
  timeoutMs: number;
  signal: AbortSignal | undefined;
  /** An open file for its standard input, which is otherwise empty. */
  stdin?: number;
  onStdout: (text: string) => void;
  onStderr: (text: string) => void;
}

export function missingCwd(cwd: string, cause: unknown): Error {
  return codedError("cwd_missing", `cwd is not an existing folder: ${cwd}`, { cause });
}

function launchError(program: string, cwd: string, cause: unknown): Error {
  let isFolder = false;
  try {
    isFolder = statSync(cwd).isDirectory();
  } catch {
    // It isn't one.
  }
  return isFolder
    ? codedError("launch_failed", `${program} could not start: ${messageOf(cause)}`, { cause })
    : missingCwd(cwd, cause);
}

/** Resolves once the pipes have closed, or have been read empty while a process outside the group holds them. */
function drained(child: ChildProcess, closed: Promise<void>): Promise<void> {
  return new Promise((resolve) => {
    // The immediate runs after the event loop's next poll, even if the timer fired late.
    const cancel = after(DRAIN_MS, () => setImmediate(resolve));
    closed.then(cancel).then(resolve);
  }).then(() => {
    for (const pipe of [child.stdout, child.stderr]) pipe?.destroy();
  });
}

export async function runProcess(
  program: string,
  args: readonly string[],
  { cwd, env, timeoutMs, signal, stdin, onStdout, onStderr }: ProcessOptions,
): Promise<Omit<ExecResult, "output">> {
  if (signal?.aborted) throw abortedError(signal);
  const cleanUps: (() => void)[] = [];
  let timedOut = false;
  let ending: [exitCode: number | null, signal: string | null];
  try {
    const [child, killGroup] = superviseGroup(() =>
      spawn(program, args, { cwd, env, detached: true, stdio: [stdin ?? "ignore", "pipe", "pipe"] }),
    );
    const cancelDeadline = after(timeoutMs, () => {
      timedOut = true;
      killGroup();
    });
    cleanUps.push(cancelDeadline, onAbort(signal, killGroup));
    child.stdout?.setEncoding("utf8").on("data", onStdout);
    child.stderr?.setEncoding("utf8").on("data", onStderr);
    const closed = new Promise<void>((resolve) => child.once("close", () => resolve()));
    ending = await new Promise((resolve, reject) => child.on("error", reject).once("exit", (...it) => resolve(it)));
    cancelDeadline();
    killGroup();
    await drained(child, closed);
  } catch (cause) {
    throw launchError(program, cwd, cause);
  } finally {
    for (const cleanUp of cleanUps) cleanUp();
  }
  if (signal?.aborted) throw abortedError(signal);
  if (timedOut) return { exitCode: null, timedOut };
  return ending[1] ? { exitCode: null, timedOut, signal: ending[1] } : { exitCode: ending[0], timedOut };
}
