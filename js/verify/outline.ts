// What a reviewer is shown of a proof. The types mirror src/verify/proof/outline.rs.

import type { Proof, ProofTest, RedCheck } from "../generated/types.js";
import { ask } from "./wasm.js";

export interface Section {
  title: string;
  tests: { test: ProofTest; note: string; text?: string }[];
  /** Whether there are tests that aren't shown. */
  hasMore: boolean;
  text?: string;
  advice?: string;
}

export interface Annotation {
  level: "error" | "warning";
  title: string;
  file?: string;
  line?: number;
  message: string;
}

export interface Outline {
  sections: Section[];
  annotations: Annotation[];
  /** What fails in the head. */
  failures: RedCheck[];
}

export async function outlineOf(proof: Proof): Promise<Outline> {
  const [sections, annotations, failures] = await ask<[Section[], Annotation[], RedCheck[]]>("outlineOf", proof);
  return { sections, annotations, failures };
}
