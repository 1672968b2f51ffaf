// Workers refuse to compile wasm from bytes, but their bundlers turn this import into a compiled module.

// @ts-expect-error: the file is beside the bundle, and has no types
import module from "./gatewright.wasm";

export function compile(): WebAssembly.Module {
  return module;
}
