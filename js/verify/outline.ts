// What a reviewer is shown of a proof. The types mirror src/verify/proof/outline.rs.

import type { Proof, ProofTest, RedCheck } from "../generated/types.js";
import { ask } from "./wasm.js";

export interface Section {
  /** Empty for the first reason, which is the headline. */
  title: string;
  tests: { test: ProofTest; note: string; text?: string }[];
  places: { place: string; note: string; tests: string[]; text?: string }[];
  /** Whether there are tests or places that aren't shown. */
  hasMore: boolean;
  text?: string;
  advice?: string;
  /** What a person would give to `--accept` to clear it. */
  accepts: string[];
}

export interface Annotation {
  level: "error" | "warning" | "notice";
  title: string;
  file?: string;
  line?: number;
  message: string;
}

export interface Outline {
  /** What the headline starts with. */
  label: string;
  sections: Section[];
  annotations: Annotation[];
  /** What fails in the head. */
  failures: RedCheck[];
  /** What to say if tests failed on an assertion in the base, and none has turned green. */
  stillRed: { forAgent: string; forPerson: string } | null;
}

export async function outlineOf(proof: Proof): Promise<Outline> {
  type Parts = [string, Section[], Annotation[], RedCheck[], Outline["stillRed"]];
  const [label, sections, annotations, failures, stillRed] = await ask<Parts>("outlineOf", proof);
  return { label, sections, annotations, failures, stillRed };
}
