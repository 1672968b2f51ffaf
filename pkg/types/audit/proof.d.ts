/** Every issue of a proof, as sentences that start with a code. Empty means that it bears out its state. Never throws. */
export declare function screenProof(proof: unknown): string[];
