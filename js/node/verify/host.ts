// The host for a git checkout on this machine.

import { mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { argumentError, messageOf } from "../../errors.js";
import type { Exec } from "../../gate/exec.js";
import { BoundedOutput } from "../../gate/output.js";
import type { TreePlan } from "../../generated/types.js";
import type { PreparedTree, VerifyHost } from "../../verify/types.js";
import { runProcess } from "../process.js";
import { findShell } from "../shell.js";
import { runCache, usersEnvironment } from "./exec/environment.js";
import { asRaw, findRepository } from "./git/git.js";
import { findSides, type Revisions, type Sides } from "./git/sides.js";
import { type Entry, Store } from "./git/snapshot.js";
import { findHoldings, type Holdings } from "./trees/lending.js";
import { type Slot, stateFolder, takeSlot } from "./trees/slot.js";
import { Workspace } from "./trees/workspace.js";

export interface Checkout extends Revisions {
  cwd: string;
  holdout?: string | undefined;
  cache?: boolean | undefined;
  /** Variables to set for the tests. `undefined` removes one. */
  env?: Readonly<Record<string, string | undefined>> | undefined;
  /** Files of ours in the checkout, such as a log. */
  leftOut?: readonly string[] | undefined;
}

function filesIn(folder: string): string[] {
  try {
    const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
    const files = paths.filter(
      (path) => !/(^|\/)(\.git|__pycache__)\//.test(path) && statSync(join(folder, path)).isFile(),
    );
    if (files.length > 0) return files;
  } catch (cause) {
    throw argumentError(`the held-out folder can't be read: ${messageOf(cause)}`, TypeError, { cause });
  }
  throw argumentError(`the held-out folder has no files: ${folder}`);
}

class Trees {
  readonly #workspaces = new Map<number, Workspace>();
  /** Git's id for each plan so far. */
  readonly #built = new Map<string, string>();
  readonly #pending = new Set<Promise<unknown>>();

  constructor(
    readonly store: Store,
    readonly sides: Sides,
    readonly holdings: Holdings,
    readonly heldOut: readonly Entry[],
    readonly slotOf: (job: number) => Slot,
    readonly env: Checkout["env"],
  ) {}

  async #build({ name, side, swapped, written }: TreePlan): Promise<string> {
    const [own, other] = side === "base" ? [this.sides.base, this.sides.head] : [this.sides.head, this.sides.base];
    const edits = new Map<string, Entry>();
    for (const path of swapped)
      edits.set(path, other.entries.get(path) ?? { mode: "", id: "", raw: own.entries.get(path)?.raw ?? asRaw(path) });
    for (const [path, text] of Object.entries(written))
      edits.set(path, await this.store.add(path, text, own.entries.get(path)?.mode));
    const tree = edits.size > 0 ? await this.store.edit(own.tree, [...edits.values()]) : own.tree;
    return name === "holdout" ? this.store.edit(tree, this.heldOut) : tree;
  }

  async #open(job: number): Promise<Workspace> {
    const workspace = new Workspace(this.slotOf(job), this.store, this.holdings);
    await workspace.open(await this.store.git().ask(["rev-parse", "--verify", "--quiet", "HEAD"]));
    this.#workspaces.set(job, workspace);
    return workspace;
  }

  async #prepare(plan: TreePlan): Promise<PreparedTree> {
    const workspace = this.#workspaces.get(plan.job) ?? (await this.#open(plan.job));
    const tree = this.#built.get(plan.name) ?? (await this.#build(plan));
    this.#built.set(plan.name, tree);
    await workspace.switchTo(tree, plan.installs);
    return { root: workspace.root, scratch: workspace.scratch };
  }

  prepare(plan: TreePlan): Promise<PreparedTree> {
    const prepared = this.#prepare(plan);
    this.#pending.add(prepared);
    return prepared;
  }

  readonly exec: Exec = async (script, { maxOutputChars, ...limits }) => {
    const output = new BoundedOutput(maxOutputChars);
    const collect = (chunk: string): unknown => output.add(chunk);
    const env = {
      ...usersEnvironment(),
      ...this.env,
      GATEWRIGHT_CHECKOUT: this.store.repository.root,
      ...[...this.#workspaces.values()].find((it) => it.root === limits.cwd)?.variables,
    };
    const ending = await runProcess(findShell(), ["-c", script], {
      ...limits,
      env,
      onStdout: collect,
      onStderr: collect,
    });
    return { ...ending, output: output.toString() };
  };

  /** Waits for git to let go of the trees, and leaves no held-out file where a builder could read it. */
  async close(): Promise<void> {
    await Promise.allSettled(this.#pending);
    for (const workspace of this.#workspaces.values()) {
      rmSync(workspace.scratch, { recursive: true, force: true });
      if (this.#built.has("holdout")) await workspace.switchTo(this.sides.head.tree, true);
    }
  }
}

/** Gives `work` a host for the checkout at `cwd`, which is only ever read. */
export async function withCheckout<T>(checkout: Checkout, work: (host: VerifyHost) => Promise<T>): Promise<T> {
  const holdout = checkout.holdout === undefined ? undefined : resolve(checkout.cwd, checkout.holdout);
  const heldOutFiles = holdout === undefined ? [] : filesIn(holdout);
  const repository = await findRepository(checkout.cwd);
  const state = stateFolder(repository.root);
  const slots = [takeSlot(state)];
  const slotOf = (job: number): Slot => (slots[job] ??= takeSlot(state));
  const objects = join(slotOf(0).folder, "objects");
  let trees: Trees | undefined;
  try {
    rmSync(objects, { recursive: true, force: true });
    mkdirSync(objects);
    const store = new Store(repository, objects, checkout.recorded ? [checkout.recorded.objects] : []);
    const sides = await findSides(store, checkout, [...(checkout.leftOut ?? []), ...(holdout ? [holdout] : [])]);
    const holdings = await findHoldings(store, sides.head);
    const heldOut: Entry[] = [];
    for (const path of heldOutFiles) {
      const file = join(holdout ?? "", path);
      heldOut.push(
        await store.add(
          repository.folder + path,
          readFileSync(file),
          statSync(file).mode & 0o100 ? "100755" : "100644",
        ),
      );
    }
    const opened = new Trees(store, sides, holdings, heldOut, slotOf, checkout.env);
    trees = opened;
    return await work({
      listFiles: (side) =>
        Object.fromEntries(Array.from(sides[side].entries, ([path, { mode, id }]) => [path, mode + id])),
      readFiles: (side, paths) => store.read(paths.map((path) => sides[side].entries.get(path))),
      prepareTree: (plan) => opened.prepare(plan),
      exec: opened.exec,
      readReport: (path) => readFile(path).catch(() => undefined),
      holdout: holdout === undefined ? undefined : heldOutFiles.map((path) => repository.folder + path),
      cache: checkout.cache === false ? undefined : runCache(state, repository.root, holdings),
      ids: { base: sides.base.id, head: sides.head.id },
      folder: repository.folder,
    });
  } finally {
    await trees?.close().catch(() => {});
    rmSync(objects, { recursive: true, force: true });
    slots.forEach((slot) => void slot.release());
  }
}
