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

/** All that could leak: instances, the newest one's memory, and its table of JavaScript values. */
export function footprint() {
  const exports = instances.at(-1);
  const tables = Object.values(exports).filter((it) => it instanceof WebAssembly.Table);
  return { instances: instances.length, bytes: exports.memory.buffer.byteLength, slots: tables.map((it) => it.length) };
}
