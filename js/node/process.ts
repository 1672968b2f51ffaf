// Running a program to its end, and leaving nothing of it behind.

import { type StdioOptions, spawn } from "node:child_process";
import { statSync } from "node:fs";
import type { Readable } from "node:stream";
import { codedError, messageOf } from "../errors.js";
import type { ExecResult } from "../generated/types.js";
import { abortedError, after, isThenable, onAbort } from "../waiting.js";
import { takePipes } from "./pipes.js";
import { superviseGroup } from "./watchdog.js";

/** What a program wrote before it exited is already in the pipe; this is the time to collect it. */
const DRAIN_MS = 20;

/** While a promise that it gives is pending, nothing more is read, and so the program waits. */
type Listener = (text: string) => unknown;

export interface ProcessOptions {
  cwd: string;
  env: Record<string, string | undefined>;
  timeoutMs: number;
  signal: AbortSignal | undefined;
  /** An open file for its standard input, which is otherwise empty. */
  stdin?: number;
  onStdout: Listener;
  /** If it is the same listener, both streams share one pipe, which keeps their order. */
  onStderr: Listener;
}

export function requirePosix(): void {
  if (process.platform !== "win32") return;
  throw codedError(
    "unsupported_platform",
    "running checks and tests needs a POSIX shell and process groups, which Windows lacks: use WSL, or pass your own exec. " +
      "The screens, the approval gate, audit and the dashboard work here",
  );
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

/** Passes a pipe's text on. The function that it gives resolves once the pipe is closed, or is read empty. */
function listen(pipe: Readable, listener: Listener): () => Promise<void> {
  let isOver = false;
  const closed = new Promise((resolve) => pipe.once("close", resolve).on("error", () => {}));
  pipe.setEncoding("utf8").on("data", (text: string) => {
    const answer = listener(text);
    if (isOver || !isThenable(answer)) return;
    pipe.pause();
    answer.then(() => pipe.resume());
  });
  return () =>
    new Promise((resolve) => {
      isOver = true;
      pipe.resume();
      // A process outside the group may hold it. The immediate runs after the event loop's next poll, even if the timer fired late.
      const cancel = after(DRAIN_MS, () => setImmediate(resolve));
      closed.then(cancel).then(resolve);
    });
}

export async function runProcess(
  program: string,
  args: readonly string[],
  { cwd, env, timeoutMs, signal, stdin, onStdout, onStderr }: ProcessOptions,
): Promise<Omit<ExecResult, "output">> {
  if (signal?.aborted) throw abortedError(signal);
  requirePosix();
  const cleanUps: (() => void)[] = [];
  let timedOut = false;
  let ending: [exitCode: number | null, signal: string | null];
  try {
    const listeners = [...new Set([onStdout, onStderr])];
    const pipes = takePipes(listeners.length);
    cleanUps.push(...pipes.map((pipe) => pipe.close));
    const stdio: StdioOptions = [stdin ?? "ignore", pipes[0]?.writer ?? "pipe", pipes.at(-1)?.writer ?? "pipe"];
    // The runtime's own streams are always two, so only the program's side can join them.
    const joins = pipes.length === 0 && listeners.length === 1;
    const [file, words] = joins ? ["/bin/sh", ["-c", 'exec "$0" "$@" 2>&1', program, ...args]] : [program, args];
    const [child, killGroup] = superviseGroup(() => spawn(file, words, { cwd, env, detached: true, stdio }));
    const streams = pipes.length > 0 ? pipes.map((pipe) => pipe.handOver()) : [child.stdout, child.stderr];
    cleanUps.push(() => [child.stdout, child.stderr].map((stream) => stream?.destroy()));
    const drains = streams.flatMap((stream, index) => (stream ? [listen(stream, listeners[index] ?? onStdout)] : []));
    const cancelDeadline = after(timeoutMs, () => {
      timedOut = true;
      killGroup();
    });
    cleanUps.push(cancelDeadline, onAbort(signal, killGroup));
    ending = await new Promise((resolve, reject) => child.on("error", reject).once("exit", (...it) => resolve(it)));
    cancelDeadline();
    killGroup();
    await Promise.all(drains.map((drain) => drain()));
  } catch (cause) {
    throw launchError(program, cwd, cause);
  } finally {
    for (const cleanUp of cleanUps) cleanUp();
  }
  if (signal?.aborted) throw abortedError(signal);
  if (timedOut) return { exitCode: null, timedOut };
  return ending[1] ? { exitCode: null, timedOut, signal: ending[1] } : { exitCode: ending[0], timedOut };
}
