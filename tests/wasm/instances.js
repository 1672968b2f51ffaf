// Watches the package's wasm from outside, so that the package needs no hook for tests.

/** The exports of each wasm instance that this process has started, oldest first. */
export const instances = [];

WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, args) {
    const instance = new Instance(...args);
    instances.push(instance.exports);
    return instance;
  },
});

/** All that could leak, for each instance: its memory, and its table of JavaScript values. */
export function footprint() {
  return instances.map((exports) => ({
    bytes: exports.memory.buffer.byteLength,
    slots: Object.values(exports)
      .filter((it) => it instanceof WebAssembly.Table)
      .map((it) => it.length),
  }));
}
