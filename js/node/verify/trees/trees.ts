// The trees of one verification, and the shell that runs in them.

import { codedError } from "../../../errors.js";
import type { Exec } from "../../../gate/exec.js";
import { BoundedOutput } from "../../../gate/output.js";
import type { ExecResult, TreePlan } from "../../../generated/types.js";
import type { PreparedTree } from "../../../verify/types.js";
import { runProcess } from "../../process.js";
import { findShell } from "../../shell.js";
import { usersEnvironment } from "../exec/environment.js";
import { type Launch, runConfined, type Sandbox } from "../exec/sandbox.js";
import { type Entry, removalOf } from "../git/snapshot.js";
import type { Slot } from "./slot.js";
import { type Sources, Workspace } from "./workspace.js";

export class Trees {
  /** A job has one for each set of dependencies, so that none is installed twice. */
  readonly #workspaces = new Map<string, Workspace>();
  readonly #withHoldout = new Set<Workspace>();
  /** Git's id for each plan so far. */
  readonly #built = new Map<string, string>();
  readonly #pending = new Set<Promise<unknown>>();

  constructor(
    readonly sources: Sources,
    readonly heldOut: readonly Entry[],
    readonly takeSlot: (dependencies: string) => Slot,
    readonly env: Readonly<Record<string, string | undefined>> | undefined,
    readonly sandbox: Sandbox | undefined,
  ) {}

  async #build({ name, side, swapped, written }: TreePlan): Promise<string> {
    const { store, sides } = this.sources;
    const [own, other] = side === "base" ? [sides.base, sides.head] : [sides.head, sides.base];
    const edits = new Map<string, Entry>();
    for (const path of swapped) edits.set(path, other.entries.get(path) ?? removalOf(path, own.entries.get(path)));
    for (const [path, text] of Object.entries(written))
      edits.set(path, await store.add(path, text, own.entries.get(path)?.mode));
    const tree = edits.size > 0 ? await store.edit(own.tree, [...edits.values()]) : own.tree;
    return name === "holdout" ? store.edit(tree, this.heldOut) : tree;
  }

  async #prepare(plan: TreePlan): Promise<PreparedTree> {
    const dependencies = plan.dependencies?.slice(0, 12) ?? "";
    const key = `${plan.job} ${dependencies}`;
    const workspace =
      this.#workspaces.get(key) ?? new Workspace(this.takeSlot(dependencies), this.sources, plan.shared);
    this.#workspaces.set(key, workspace);
    if (plan.name === "holdout") this.#withHoldout.add(workspace);
    const tree = this.#built.get(plan.name) ?? (await this.#build(plan));
    this.#built.set(plan.name, tree);
    // What one tree's tests left running may hold a port that the next one's need.
    for (const [other, it] of this.#workspaces) if (other.startsWith(`${plan.job} `)) it.stopProcesses();
    await workspace.switchTo(tree, plan);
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
    const workspace = [...this.#workspaces.values()].find((it) => it.root === limits.cwd);
    const users = Object.entries({ ...usersEnvironment(), ...this.env });
    const env = {
      ...Object.fromEntries(users.map(([name, value]) => [name, value && workspace?.place.relocated(value)])),
      GATEWRIGHT_CHECKOUT: this.sources.store.repository.root,
      ...workspace?.variables,
    };
    const listeners = { onStdout: collect, onStderr: collect };
    const run = async (launch: Launch): Promise<ExecResult> => {
      const ending = await runProcess(findShell(), ["-c", launch.script], { ...limits, env: launch.env, ...listeners });
      return { ...ending, output: output.toString() };
    };
    if (this.sandbox === undefined) return run({ script, env });
    if (workspace === undefined)
      throw codedError("no_sandbox", `${limits.cwd} is no tree, so nothing can be confined to it`);
    return runConfined(this.sandbox, { script, env }, workspace.quarters, run);
  };

  /** Waits for git to let go of the trees, and leaves no held-out file where a builder could read it. */
  async close(): Promise<void> {
    await Promise.allSettled(this.#pending);
    for (const workspace of this.#workspaces.values()) workspace.stopProcesses();
    const { tree, commit } = this.sources.sides.head;
    for (const workspace of this.#withHoldout) await workspace.forget(tree, commit);
  }
}
