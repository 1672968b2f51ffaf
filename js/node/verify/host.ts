// The host for a git checkout on this machine.

import { constants, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { argumentError, messageOf } from "../../errors.js";
import type { CheckoutFacts, VerifyHost } from "../../verify/types.js";
import { Perishables, remove } from "../removal.js";
import { privateFolder } from "../state.js";
import { holdsVariables, variablesOf } from "../variables.js";
import { runCache } from "./exec/environment.js";
import type { Sandbox } from "./exec/sandbox.js";
import { findRepository } from "./git/git.js";
import { differences, findSides, type Revisions } from "./git/sides.js";
import { type Entry, Store } from "./git/snapshot.js";
import { diskLimit, requireSpace, withItsCure } from "./trees/disk.js";
import { History } from "./trees/history.js";
import { describeIgnored, findHoldings } from "./trees/holdings.js";
import { type Slot, stateFolder, takeSlot } from "./trees/slot.js";
import { Trees } from "./trees/trees.js";
import { releaseMeasured, tidyTrees } from "./trees/upkeep.js";
import type { Sources } from "./trees/workspace.js";

export interface Checkout extends Revisions {
  cwd: string;
  holdout?: string | undefined;
  cache?: boolean | undefined;
  /** Variables to set for the tests. `undefined` removes one. */
  env?: Readonly<Record<string, string | undefined>> | undefined;
  /** Files of ours in the checkout, such as a log. */
  leftOut?: readonly string[] | undefined;
  /** What confines every script. */
  sandbox?: Sandbox | undefined;
}

/** A test could leave a link to a file that it may not read, or a pipe that never ends. */
const PLAIN_FILE = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;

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

async function holdOut(store: Store, folder: string, paths: readonly string[]): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const path of paths) {
    const file = join(folder, path);
    const mode = statSync(file).mode & 0o100 ? "100755" : "100644";
    entries.push(await store.add(store.repository.folder + path, readFileSync(file), mode));
  }
  return entries;
}

/** What the core is told of the checkout, so that it can say what each tree gets. */
function factsOf({ store, sides, holdings }: Sources, given: Checkout, leftOut: readonly string[]): CheckoutFacts {
  const { head, working, changed } = sides;
  const unlikeTheHead = differences(head, working);
  const ignored = describeIgnored(store.repository.root, holdings, changed);
  return {
    // File times say nothing of a head that isn't checked out.
    ignored: unlikeTheHead.length > 0 ? ignored.map((it) => ({ ...it, isNewer: true })) : ignored,
    unlikeTheHead,
    sandbox: given.sandbox?.record,
    hasChanged: async () =>
      (given.head ?? given.recorded?.head) === undefined &&
      (await store.snapshot(undefined, leftOut)).tree !== working.tree,
  };
}

async function lend<T>(checkout: Checkout, work: (host: VerifyHost) => Promise<T>): Promise<T> {
  const holdout = checkout.holdout === undefined ? undefined : resolve(checkout.cwd, checkout.holdout);
  const heldOutFiles = holdout === undefined ? [] : filesIn(holdout);
  const repository = await findRepository(checkout.cwd);
  const [state, limit] = [stateFolder(repository.root, checkout.sandbox !== undefined), diskLimit()];
  const [own, slots] = [takeSlot(state, "objects"), [] as Slot[]];
  const slotFor = (dependencies: string): Slot => {
    const slot = takeSlot(state, dependencies);
    slots.push(slot);
    return slot;
  };
  const [objects, perishables] = [join(own.folder, "objects"), new Perishables()];
  let trees: Trees | undefined;
  try {
    remove(objects);
    mkdirSync(objects);
    perishables.add(objects);
    const store = new Store(repository, objects, checkout.recorded ? [checkout.recorded.objects] : []);
    const leftOut = [...(checkout.leftOut ?? []), ...(holdout ? [holdout] : []), privateFolder(), dirname(state)];
    const [sides, history] = await Promise.all([findSides(store, checkout, leftOut), History.of(store)]);
    const holdings = await findHoldings(store, sides, leftOut);
    const sources = { store, sides, holdings, history, perishables };
    const opened = new Trees(
      sources,
      await holdOut(store, holdout ?? "", heldOutFiles),
      slotFor,
      checkout.env,
      checkout.sandbox,
    );
    trees = opened;
    const variableFiles = [...holdings.ignored, ...sides.working.entries.keys()].filter(holdsVariables);
    return await work({
      listFiles: (side) =>
        Object.fromEntries(Array.from(sides[side].entries, ([path, { mode, id }]) => [path, mode + id])),
      readFiles: (side, paths) => store.read(paths.map((path) => sides[side].entries.get(path))),
      prepareTree: (plan) => opened.prepare(plan),
      exec: opened.exec,
      async readReport(path) {
        const report = await readFile(path, { flag: PLAIN_FILE }).catch(() => undefined);
        requireSpace(state, report);
        return report;
      },
      holdout: holdout === undefined ? undefined : heldOutFiles.map((path) => repository.folder + path),
      cache: checkout.cache === false ? undefined : runCache(state, repository.root, holdings, checkout.sandbox?.terms),
      ids: { base: sides.base.id, head: sides.head.id },
      folder: repository.folder,
      variables: variablesOf(
        { ...process.env, ...checkout.env },
        variableFiles.map((it) => join(repository.root, it)),
      ),
      checkout: factsOf(sources, checkout, leftOut),
    });
  } finally {
    await trees?.close().catch(() => {});
    perishables.removeAll();
    own.dissolve();
    slots.forEach(releaseMeasured);
    tidyTrees(limit);
  }
}

/** Gives `work` a host for the checkout at `cwd`, which is only ever read. */
export function withCheckout<T>(checkout: Checkout, work: (host: VerifyHost) => Promise<T>): Promise<T> {
  return lend(checkout, work).catch((error: unknown) => Promise.reject(withItsCure(error)));
}
