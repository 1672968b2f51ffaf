import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { ApprovalGateOptions } from "../../approval/gate/types.js";
import { argumentError, messageOf } from "../../errors.js";

export type Policy = NonNullable<ApprovalGateOptions["policy"]>;

/** The function that a module exports by default, or as `policy`. */
export async function loadPolicy(file: string | undefined): Promise<Policy | undefined> {
  if (file === undefined) return undefined;
  const exported = await import(pathToFileURL(resolve(file)).href).catch((cause: unknown) => {
    throw argumentError(`--policy ${file}: ${messageOf(cause)}`, TypeError, { cause });
  });
  const policy = [exported.default, exported.policy].find((it) => typeof it === "function");
  if (policy) return policy;
  throw argumentError(`--policy ${file} must export a function, by default or as policy`);
}
