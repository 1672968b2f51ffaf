import { spawn, spawnSync } from "node:child_process";
import { existsSync, realpathSync, rmSync } from "node:fs";
import type { Socket } from "node:net";
import { dirname } from "node:path";

/** Also removes folders that a test has left read-only. */
export function remove(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true });
  } catch {
    unlock(dirname(path));
    rmSync(path, { recursive: true, force: true });
  }
}

/** Makes every folder at a path its owner's to change. No link is followed. */
export function unlock(path: string): void {
  spawnSync("find", [path, "-type", "d", "!", "-perm", "-700", "-exec", "chmod", "u+rwx", "{}", ";"]);
}

/** A test may have put a link in place of a path's folder. What that leads to is not ours to remove. */
const isBehindALink = (path: string): boolean =>
  existsSync(dirname(path)) && realpathSync(dirname(path)) !== dirname(path);

const SWEEP = `while IFS= read -r path; do set -- "$@" "$path"; done
  for path; do cd -P "\${path%/*}" && [ "$PWD" = "\${path%/*}" ] && rm -rf -- "$path"; done`;

/** Paths that must not outlive this process, however it dies. A small shell removes them when its pipe closes. */
export class Perishables {
  readonly #paths = new Set<string>();
  readonly #sweeper = spawn("/bin/sh", ["-c", SWEEP], { detached: true, stdio: ["pipe", "ignore", "ignore"] });

  constructor() {
    this.#sweeper.on("error", () => {}).unref();
    (this.#sweeper.stdin as Socket).on("error", () => {}).unref?.();
  }

  add(path: string): void {
    // Half of a path would name something else.
    if (!this.#paths.has(path) && !path.includes("\n")) this.#sweeper.stdin.write(`${path}\n`);
    this.#paths.add(path);
  }

  removeAll(): void {
    for (const path of this.#paths) if (!isBehindALink(path)) remove(path);
    this.#sweeper.kill("SIGKILL");
  }
}
