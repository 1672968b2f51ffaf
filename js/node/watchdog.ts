// Kills the running process groups if the host dies, however it dies.
//
// A small shell reads the list of live groups from a pipe, and kills the last list when the pipe closes.
// Signal handlers would miss SIGKILL, and would change how the host itself treats its signals.

import { type ChildProcess, spawn } from "node:child_process";
import type { Socket } from "node:net";

const SCRIPT = 'while read -r line; do groups=$line; done; for group in $groups; do kill -s KILL -- "-$group"; done';
const IDLE_MS = 1000;

const groups = new Set<number>();
let watchdog: ChildProcess | undefined;
let idleTimer: NodeJS.Timeout | undefined;

function start(): ChildProcess {
  const child = spawn("/bin/sh", ["-c", SCRIPT], { detached: true, stdio: ["pipe", "ignore", "ignore"], env: {} });
  const forget = (): void => {
    if (watchdog === child) watchdog = undefined;
  };
  child.on("error", forget).on("exit", forget).unref();
  (child.stdin as Socket | null)?.on("error", forget).unref?.();
  return child;
}

function stop(): void {
  watchdog?.stdin?.end();
  watchdog = undefined;
}

function report(): void {
  watchdog?.stdin?.write(`${[...groups].join(" ")}\n`);
  clearTimeout(idleTimer);
  if (groups.size === 0) idleTimer = setTimeout(stop, IDLE_MS).unref();
}

/** Starts a child that leads its own process group, and returns it with a function that kills the group. */
export function superviseGroup(spawnLeader: () => ChildProcess): [child: ChildProcess, killGroup: () => void] {
  watchdog ??= start();
  let child: ChildProcess | undefined;
  try {
    child = spawnLeader();
    if (child.pid !== undefined) groups.add(child.pid);
  } finally {
    report();
  }
  const { pid } = child;
  const killGroup = (): void => {
    if (pid === undefined || !groups.delete(pid)) return;
    try {
      process.kill(-pid, "SIGKILL");
    } catch {
      // The group has already ended.
    }
    report();
  };
  return [child, killGroup];
}
