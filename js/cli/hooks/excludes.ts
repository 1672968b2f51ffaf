import { appendFileSync, mkdirSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { Git, type Repository } from "../../node/verify/git/git.js";

/** Has git ignore one person's own file, in this checkout only. `ending` is a pattern for what may follow its name. */
export async function exclude(repository: Repository, file: string, ending = ""): Promise<void> {
  const path = relative(repository.root, resolve(file));
  if ((await new Git(repository.root).ask(["check-ignore", "--quiet", "--", path])) !== undefined) return;
  mkdirSync(dirname(repository.excludes), { recursive: true });
  appendFileSync(repository.excludes, `\n/${path.replace(/[*?[\\]/g, "\\$&")}${ending}\n`);
}
