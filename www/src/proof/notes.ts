// What a proof says about each place in a change.

import type { Proof, ProofTest } from "gatewright";
import type { Tone, Verdict } from "../model";
import { KINDS, kindOf, type ProofFunction, REACHES } from "./kinds";

export interface Note {
  file: string;
  /** In the head. A test that is gone has none. */
  line: number | undefined;
  verdict: Verdict;
  /** The function or the test, if it is about one. */
  name?: string;
  words: string;
  /** The line's own text, as the proof has it. */
  quote?: string;
  failure?: string;
  /** An earlier note of its file has the same failure, as when the whole file doesn't load. */
  isRepeat?: boolean;
}

type Remark = NonNullable<Proof["suspects"]>[number];

/** A proof names no more tests for one function. */
const LISTED_TESTS = 3;

/** The gravest first. */
const TONES: Tone[] = ["bad", "defective", "unproven", "good", "neutral"];

function ofFunction({ file, line, name, reach, proven, tests = [] }: ProofFunction, proof: Proof): Note {
  if (proof.state === "FAILED") return { file, line, name, verdict: { tone: "neutral", label: "Changed" }, words: "" };
  const without = { unentered: "No passing test enters it.", entered: "while the tests ran", unknown: "", exempt: "" };
  const words =
    tests.length > 0 ? `by ${tests.length < LISTED_TESTS ? "" : "tests such as "}${tests.join(", ")}` : without[reach];
  return { file, line, name, verdict: REACHES[proven ? "proven" : reach], words };
}

function ofRemark({ file, line, message, quote, accepted }: Remark, isSuspect: boolean): Note {
  const suspect: Verdict = accepted
    ? { tone: "neutral", label: "Suspect, accepted" }
    : { tone: "unproven", label: "Suspect" };
  const verdict: Verdict = isSuspect ? suspect : { tone: "neutral", label: "Worth a look" };
  return { file, line, verdict, words: message, quote };
}

function ofTest(test: ProofTest): Note[] {
  if (!test.file || kindOf(test) === "other") return [];
  const { tone, label } = KINDS[kindOf(test)];
  const verdict: Verdict =
    test.accepted && test.finding ? { tone: "neutral", label: `${label}, accepted` } : { tone, label };
  const note = { file: test.file, line: test.line ?? undefined, verdict, name: test.id, words: "" };
  // A proving test's failure is the one without the change, and is no fault.
  return [test.finding && test.text ? { ...note, failure: test.text } : note];
}

function asClaim(note: Note): Note {
  if (note.verdict.tone !== "good") return note;
  return { ...note, verdict: { tone: "defective", label: `Claims: ${note.verdict.label}` } };
}

/** The page of a proof is also made under Node 20, which has no `Map.groupBy`. */
export function groupedBy<Key extends keyof Note>(key: Key, notes: Note[]): Map<Note[Key], Note[]> {
  const groups = new Map<Note[Key], Note[]>();
  for (const note of notes) {
    const group = groups.get(note[key]) ?? [];
    group.push(note);
    groups.set(note[key], group);
  }
  return groups;
}

/** A note on a path that was moved from goes with the file. Its line is not one of the new file's. */
function afterMove(note: Note, moves: Map<string, string>): Note {
  const file = moves.get(note.file);
  return file === undefined ? note : { ...note, file, line: undefined };
}

/** Each file's notes, in the order of its lines. `moves` has the new path for each old one. */
export function notesByFile(proof: Proof, isDoubted: boolean, moves: Map<string, string>): Map<string, Note[]> {
  const notes = [
    ...(proof.change?.functions ?? []).map((it) => ofFunction(it, proof)),
    ...(proof.suspects ?? []).map((it) => ofRemark(it, true)),
    ...(proof.mentions ?? []).map((it) => ofRemark(it, false)),
    ...proof.tests.flatMap(ofTest),
  ].map((note) => afterMove(note, moves));
  notes.sort((one, other) => (one.line ?? 0) - (other.line ?? 0));
  const failures = new Set<string>();
  for (const note of notes.filter((it) => it.failure)) {
    const key = `${note.file}\0${note.failure}`;
    note.isRepeat = failures.has(key);
    failures.add(key);
  }
  return groupedBy("file", isDoubted ? notes.map(asClaim) : notes);
}

const gravityOf = (note: Note): number => TONES.indexOf(note.verdict.tone);

/** Files with faults come first, the gravest at the top. The rest keep their order. */
export function rankOfFile(notes: Note[] = []): number {
  return notes.reduce((gravest, it) => Math.min(gravest, gravityOf(it)), TONES.indexOf("good"));
}

/** How many notes there are of each kind, the gravest first. */
export function tally(notes: Note[]): Verdict[] {
  const counts = new Map<string, [Tone, number]>();
  for (const { verdict } of notes.toSorted((one, other) => gravityOf(one) - gravityOf(other))) {
    counts.set(verdict.label, [verdict.tone, (counts.get(verdict.label)?.[1] ?? 0) + 1]);
  }
  return Array.from(counts, ([label, [tone, count]]) => ({ tone, label: count > 1 ? `${label} ×${count}` : label }));
}
