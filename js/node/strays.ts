// Processes that have left their group. They are known by a variable that they inherited.

import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

function onLinux(setting: string): number[] {
  const hasIt = (pid: number): boolean => {
    try {
      return readFileSync(`/proc/${pid}/environ`).includes(`${setting}\0`);
    } catch {
      // It has ended, or is another user's.
      return false;
    }
  };
  return readdirSync("/proc").map(Number).filter(Number.isInteger).filter(hasIt);
}

/** macOS and the BSDs list a process's environment after its command. */
function elsewhere(setting: string): number[] {
  const { stdout } = spawnSync("ps", ["xeww", "-o", "pid=,command="], { encoding: "utf8", maxBuffer: 1 << 28 });
  const lines = (stdout ?? "").split("\n");
  return lines.filter((line) => `${line} `.includes(` ${setting} `)).map((line) => Number.parseInt(line, 10));
}

/** Kills each process of this user's that has this variable. */
export function killStrays(name: string, value: string): void {
  const find = process.platform === "linux" ? onLinux : elsewhere;
  for (const pid of find(`${name}=${value}`).filter((it) => it > 1 && it !== process.pid)) {
    try {
      process.kill(pid, "SIGKILL");
    } catch {
      // It has ended.
    }
  }
}
