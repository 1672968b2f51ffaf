// What the installed framework can do. An adapter also loads where its framework can't be found, as in a bundle.

import { type CodedError, codedError } from "../errors.js";

/** A module as `require` gives it. It is empty if its package lacks it, and `undefined` if there is no telling. */
export function installed(name: string): Record<string, unknown> | undefined {
  try {
    // Neither is named outright, so that a bundler has nothing to resolve.
    return globalThis.process.getBuiltinModule("node:module").createRequire(import.meta.url)(name);
  } catch (error) {
    return (error as CodedError).code === "ERR_PACKAGE_PATH_NOT_EXPORTED" ? {} : undefined;
  }
}

export function unsupported(why: string, oldest: string): CodedError {
  return codedError("unsupported_framework", `${why}: upgrade to ${oldest} or later`);
}
