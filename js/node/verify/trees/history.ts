// A repository of a tree's own, for tests that ask git about theirs. It reads the user's objects, and writes none of them.

import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { remove } from "../../removal.js";
import { Git } from "../git/git.js";
import type { Store } from "../git/snapshot.js";

/** No other setting comes along, since some hold credentials and some name the checkout. */
const SETTINGS = String.raw`^(remote\..*\.(url|fetch)|branch\..*\.(remote|merge)|user\.(name|email))$`;

function sectionOf(setting: string): string {
  const [, section, name, key, value = ""] = /^(\w+)\.(?:(.*)\.)?(\w+)\n(.*)$/.exec(setting) ?? [];
  const withoutLogin = value.replace(/^(https?:\/\/)[^/]*@/, "$1");
  return section
    ? `[${section}${name ? ` ${JSON.stringify(name)}` : ""}]\n${key} = ${JSON.stringify(withoutLogin)}\n`
    : "";
}

export class History {
  private constructor(
    readonly store: Store,
    readonly branch: string | undefined,
    readonly files: Record<string, string>,
  ) {}

  static async of(store: Store): Promise<History> {
    const { root, objectFormat } = store.repository;
    const git = new Git(root);
    const [listed, settings = ""] = await Promise.all([
      git.text(["for-each-ref", "--format=%(HEAD)%(objectname) %(refname)", "refs/heads", "refs/remotes", "refs/tags"]),
      git.ask(["config", "--local", "--null", "--get-regexp", SETTINGS]),
    ]);
    const refs = listed.split("\n").filter(Boolean);
    const format =
      objectFormat === "sha1"
        ? ""
        : `[core]\nrepositoryformatversion = 1\n[extensions]\nobjectformat = ${objectFormat}\n`;
    return new History(store, refs.find((it) => it.startsWith("*"))?.split(" ")[1], {
      "packed-refs": refs.map((it) => `${it.slice(1)}\n`).join(""),
      config: format + settings.split("\0").map(sectionOf).join(""),
    });
  }

  /** Makes it anew at this commit, whatever a test did to it. Only its index stays, which says what is checked out. */
  layOut(tree: string, commit: string | undefined): void {
    const own = join(tree, ".git");
    for (const it of existsSync(own) ? readdirSync(own) : []) if (it !== "index") remove(join(own, it));
    const branch = commit === undefined ? "refs/heads/main" : this.branch;
    const files = {
      ...this.files,
      ...(branch && commit && { [branch]: `${commit}\n` }),
      HEAD: `${branch ? `ref: ${branch}` : commit}\n`,
      "objects/info/alternates": `${this.store.objectFolders.join("\n")}\n`,
    };
    mkdirSync(join(own, "refs"), { recursive: true });
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(own, path)), { recursive: true });
      writeFileSync(join(own, path), text);
    }
    const { shallow, excludes } = this.store.repository;
    if (existsSync(shallow)) cpSync(shallow, join(own, "shallow"));
    if (existsSync(excludes)) cpSync(excludes, join(own, "info/exclude"), { dereference: true });
  }
}
