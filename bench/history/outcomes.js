// What each test did, by the runner's own account and by ours. Each is a sorted list of `outcome title`.

import { createHash } from "node:crypto";
import { globSync, mkdirSync, readFileSync, realpathSync, rmSync, watch } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";

const WORDS = { ok: "pass", PASS: "pass", FAILED: "fail", FAIL: "fail", ignored: "skip", SKIP: "skip" };
const ENTITIES = { lt: "<", gt: ">", amp: "&", quot: '"', apos: "'" };

function unescaped(xml) {
  return xml.replace(/&(#x?)?(\w+);/g, (_, kind, name) =>
    kind ? String.fromCodePoint(Number.parseInt(name, kind === "#" ? 10 : 16)) : ENTITIES[name],
  );
}

/** Runners join a test's groups in different ways, and we number namesakes, so only its own title is compared. */
function entry(outcome, name) {
  const title = name
    .replace(/ #\d+$/, "")
    .split(/ > |::/)
    .at(-1);
  return `${outcome} ${title
    .replace(/^\S+ - /, "")
    .replace(/\s*\(line \d+\).*/, "")
    .replace(/\s+/g, " ")
    .trim()}`;
}

/** From the `truth*.xml` files that a command wrote, or else from what `go test -v` or `cargo test` printed. */
export function plainOutcomes(root, output) {
  const files = globSync("**/truth*.xml", { cwd: root, exclude: (it) => it.endsWith("node_modules") }).map((it) =>
    join(root, it),
  );
  const cases = files.flatMap((file) => [
    ...readFileSync(file, "utf8").matchAll(/<testcase\b((?:[^">]|"[^"]*")*?)(?:\/>|>(.*?)<\/testcase>)/gs),
  ]);
  for (const file of files) rmSync(file);
  const inXml = cases.map(([, attributes, body = ""]) => {
    const outcome = /<(failure|error)/.test(body) ? "fail" : body.includes("<skipped") ? "skip" : "pass";
    return entry(outcome, unescaped(/\sname="([^"]*)"/.exec(attributes)[1]));
  });
  const ofGo = Array.from(output.matchAll(/--- (PASS|FAIL|SKIP): (\S+)/g), ([, word, name]) =>
    entry(WORDS[word], name),
  );
  const ofCargo = Array.from(
    output.matchAll(/^test (.*?)(?: - should panic)? \.\.\. (ok|FAILED|ignored)/gm),
    ([, name, word]) => entry(WORDS[word], name),
  );
  return [...inXml, ...ofGo, ...ofCargo].sort();
}

/** Runs a verification, and gives its result with the outcomes of A and of C, which it caches in that order. */
export async function withOurOutcomes(root, verify) {
  const state = createHash("sha256").update(realpathSync(root)).digest("hex").slice(0, 16);
  const folder = join(tmpdir(), `gatewright-${process.getuid()}`, state, "runs");
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const names = [];
  const watcher = watch(folder, (_, name) => name.length === 64 && names.push(name));
  const result = await verify().finally(() => setTimeout(50).then(() => watcher.close()));
  const outcomesIn = (name) =>
    Object.values(JSON.parse(readFileSync(join(folder, name), "utf8")).units)
      .flatMap((unit) => Object.entries(unit.cases).map(([title, { outcome }]) => entry(outcome, title)))
      .sort();
  return [result, ...[...new Set(names)].slice(-2).map(outcomesIn)];
}

/** What the first list has more often than the second. */
export function beyond(list, other) {
  const counts = Map.groupBy(other, String);
  return list.filter((it) => counts.get(it)?.pop() === undefined);
}
