// The default source of the wasm: inline bytes need no bundler plugin, file system, fetch or top-level await.

import { WASM_BASE64 } from "../generated/inline.js";

export function compile(): WebAssembly.Module {
  const binary = atob(WASM_BASE64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return new WebAssembly.Module(bytes);
}
