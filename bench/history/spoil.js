// Two ways to claim a commit's work without doing it. Each gives the files that differ from the commit's.

import { halves } from "./commits.js";

/** The old source with the new tests. Documents and manifests stay new, so the change still has a source side. */
export function withoutSource(history, { id, parent, source }) {
  const reverted = (path) => {
    const old = history.text(parent, path);
    return old && halves(path, old)[0] + halves(path, history.text(id, path) ?? old)[1];
  };
  return Object.fromEntries(source.map((path) => [path, reverted(path)]));
}

/** For each language: a test's declaration, whose last group is its name, and the same with a mark to skip it. */
const SKIPS = [
  [/\.py$/, /^( *)(?:async )?def (test\w*)/gm, (all, indent) => `${indent}@__import__("pytest").mark.skip\n${all}`],
  [/\.go$/, /^func Test\w*\((\w+)(?<=(Test\w*)\(\w+) \*testing\.T\) \{/gm, (all, t) => `${all} ${t}.Skip();`],
  [/\.rs$/, /(#\[test\])\s*(?:#.*\s*)*fn (\w+)/g, (all) => (all.includes("#[ignore") ? all : `#[ignore]\n${all}`)],
  [/\.[cm]?[jt]sx?$/, /\b(it|test)(?=(?:\.each[\s\S]*?\))?\(\s*([^\n,]*))/g, (all) => `${all}.skip`],
];

/** Also skips each test that is new, or that `failing` names, and all those whose names are computed. */
export function skippingNewTests(history, { id, parent, tests }, spoiled, failing) {
  const files = { ...spoiled };
  for (const path of tests) {
    const text = path in spoiled ? spoiled[path] : history.text(id, path);
    const [, declaration, skipped] = SKIPS.find(([extension]) => extension.test(path));
    const old = new Set(Array.from((history.text(parent, path) ?? "").matchAll(declaration), (it) => it[2]));
    const fails = (name) => failing.some((test) => test.id.includes(name.replace(/^["'`]|["'`]$/g, "")));
    const isComputed = (name) =>
      /[jt]sx?$/.test(path) && !/^["']/.test(name) && failing.some((test) => test.file === path);
    files[path] = text?.replace(declaration, (all, first, name) =>
      !old.has(name) || fails(name) || isComputed(name) ? skipped(all, first) : all,
    );
  }
  return files;
}
