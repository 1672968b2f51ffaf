import { flag, optional, settings, text, withDefault } from "../../arguments.js";
import { readHost, settingsReads } from "../../verify/options.js";
import type { VerifyHost, VerifyResult, VerifySettings } from "../../verify/types.js";
import { verifyThrough } from "../../verify/verify.js";
import { variablesOf } from "../variables.js";
import { withCheckout } from "./host.js";

/** A change in a git checkout on this machine. */
export interface VerifyCheckoutOptions extends VerifySettings {
  /** The project's folder: the current one by default. */
  cwd?: string | undefined;
  /** Compare with the merge base of this and the head. By default: `HEAD` if the tree has changes, else the default branch. */
  base?: string | undefined;
  /** By default the working tree, with its staged, unstaged and untracked files. */
  head?: string | undefined;
  /** A folder of tests that the builder never saw, to lay over the project's folder. */
  holdout?: string | undefined;
  /** `false` runs the base anew, and keeps nothing for next time. */
  cache?: boolean | undefined;
  /** A host of your own, in place of the checkout. */
  host?: VerifyHost | undefined;
}

/**
 * Judges a change by what each test does with it and without it. The checkout is only read.
 * It rejects only if it can't start, is aborted, or a callback fails.
 */
export async function verifyChange(options: VerifyCheckoutOptions = {}): Promise<VerifyResult> {
  const { host, cwd, base, head, holdout, cache, ...given } = settings(options, "options", {
    cwd: withDefault(text, process.cwd()),
    base: optional(text),
    head: optional(text),
    holdout: optional(text),
    cache: optional(flag),
    host: optional(readHost),
    ...settingsReads(),
  });
  const checkout = { cwd, base, head, holdout, cache };
  if (host === undefined) return (await withCheckout(checkout, (it) => verifyThrough(it, given))).result;
  const variables = [...(host.variables ?? []), ...variablesOf(process.env)];
  return (await verifyThrough({ ...host, variables }, given)).result;
}
