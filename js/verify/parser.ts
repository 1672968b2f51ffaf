// Parses texts for a verification. Each grammar is a wasm module of its own, which is loaded on first use.

import { grammarModules } from "../generated/grammars.js";
import { load } from "../wasm/sources.js";

const modules = /* @__PURE__ */ grammarModules();

/** Each text's syntax tree, as bytes that only the core reads. One with no bytes doesn't parse. */
export async function parse(texts: readonly [grammar: keyof typeof modules, text: string][]): Promise<Uint8Array[]> {
  const trees: Uint8Array[] = [];
  for (const [grammar, text] of texts) {
    await load(grammar);
    const [module, instance] = [modules[grammar], modules[grammar].instance()];
    try {
      trees.push(module.run((wasm) => wasm.parse(text), instance));
    } catch {
      // A text that makes its parser trap doesn't parse, which never counts in a change's favour.
      trees.push(new Uint8Array());
    }
  }
  return trees;
}
