// Where each module's code comes from. That differs by runtime, so the entries in pkg/ hand it in, and the rest of the
// JavaScript is the same for all of them.

import { bytesOf } from "./base64.js";

/** Inline bytes, perhaps in base 64, or, where a runtime refuses to compile those, a module that its bundler has compiled. */
type Code = string | Uint8Array<ArrayBuffer> | WebAssembly.Module;
type Source = Code | (() => Code | Promise<Code>);

const sources: Record<string, Source> = {};

/**
 * Gives back an export, once the modules that it calls have their sources. The build wraps each export in this and marks
 * the call as pure, so a bundler that drops the export drops its wasm too.
 */
export function needing<Export>(exported: Export, modules: Record<string, Source>): Export {
  Object.assign(sources, modules);
  return exported;
}

/** Fetches a large module that its entry has put off. */
export async function load(name: string): Promise<void> {
  const source = sources[name];
  if (typeof source === "function") sources[name] = await source();
}

export function compile(name: string): WebAssembly.Module {
  const given = sources[name];
  // Only a module that `load` has fetched first comes by a promise.
  const source = typeof given === "function" ? (given() as Code) : given;
  if (source === undefined) throw new Error("the package was not imported through one of its entries");
  if (typeof source !== "string" && !ArrayBuffer.isView(source)) return source;
  sources[name] = new WebAssembly.Module(typeof source === "string" ? bytesOf(source) : source);
  return sources[name];
}
