// Seeded records with seeded faults, and the many JSON texts that stand for one value.

import { readFileSync } from "node:fs";
import { cases, ROOT } from "./index.js";

// A result's proof has a screen of its own, with its own tests.
const SAMPLES = readFileSync(`${ROOT}examples/logs/defects.jsonl`, "utf8")
  .split("\n")
  .slice(1, -2)
  .map(JSON.parse)
  .filter((value) => value.proof === undefined);
const RECORDS = [...cases("gate-outcomes").map(({ record }) => record), ...SAMPLES.map((value) => value.gate ?? value)];
const ODD = [
  null,
  true,
  false,
  0,
  -1,
  1.5,
  256,
  1e300,
  "",
  "x",
  "\ud800",
  "\ud801",
  "é😀\n".repeat(30),
  [],
  {},
  [null],
];

function holdersIn(value) {
  return value && typeof value === "object" ? [value, ...Object.values(value).flatMap(holdersIn)] : [];
}

const MEMBERS = RECORDS.flatMap(holdersIn)
  .filter((it) => !Array.isArray(it))
  .flatMap(Object.entries);

export function mutatedRecord({ pick, below }) {
  const record = structuredClone(pick(RECORDS.filter((it) => it && !Array.isArray(it))));
  for (let changes = below(4); changes > 0; changes--) {
    const holder = pick(holdersIn(record));
    const [otherKey, otherValue] = pick(MEMBERS);
    const key = Array.isArray(holder) ? below(holder.length + 1) : pick([otherKey, ...Object.keys(holder)]);
    holder[key] = structuredClone(pick([otherValue, pick(ODD), Array.isArray(holder) ? null : undefined]));
  }
  return JSON.parse(JSON.stringify(record));
}

/** JSON on one line, with spaces, escapes, shuffled keys, and repeated keys whose first value is junk. */
export function respell(value, random) {
  const { pick, below } = random;
  const space = () => pick(["", "", "", " ", "\t"]);
  if (typeof value === "string" && below(4) === 0) {
    return `"${value.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)}"`;
  }
  if (typeof value === "number") return pick([String(value), value.toExponential()]);
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  if (Array.isArray(value)) return `[${space()}${value.map((item) => respell(item, random)).join(`${space()},`)}]`;
  const junk = Object.keys(value).flatMap((key) =>
    below(12) === 0 ? [[key, pick([pick(ODD), pick(MEMBERS)[1], value[key]])]] : [],
  );
  const entries = [...junk, ...Object.entries(value).sort(() => below(3) - 1)];
  return `{${entries.map(([key, it]) => `${space()}${respell(key, random)}:${space()}${respell(it, random)}`)}${space()}}`;
}

export async function* inChunks(bytes, nextLength) {
  for (let at = 0, end; at < bytes.length; at = end) {
    end = at + nextLength();
    yield bytes.slice(at, end);
  }
}
