// Vercel's edge runtime refuses to compile wasm from bytes, and gives a compiled module for this import.

// @ts-expect-error: the file is beside the bundle, and has no types
import module from "./gatewright.wasm?module";

export function compile(): WebAssembly.Module {
  return module;
}
