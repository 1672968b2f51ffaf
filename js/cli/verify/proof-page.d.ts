// Built from www/src/proof/page.tsx.

import type { Proof } from "../../generated/types.js";
import type { ShownFile } from "./shown-file.js";

export function pageOfProof(label: string, summary: string, proof: Proof, files: ShownFile[]): string;
export function pageWithoutVerdict(cause: string): string;
