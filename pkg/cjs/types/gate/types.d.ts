import type { Awaitable } from "../arguments.js";
import type { GateCheck, GateRun } from "../generated/types.js";
import type { GateCheckpoint } from "./checkpoint.js";
import type { RunGateOptions } from "./exec.js";
import type { Fingerprint } from "./protect.js";
/** A gate, and the builder that must get past it. Every callback may be async. */
export interface GatedFusionOptions extends RunGateOptions {
    /** The gate. The caller vouches for it: it isn't put to `approveGate`. */
    checks: readonly GateCheck[];
    /** The most evaluations: 3 by default. */
    maxRounds?: number | undefined;
    /** The builder's first output. */
    initialWork: string;
    /** Puts the builder's output into the workspace. Without it there is one evaluation and no repair. */
    applyWork?: ((builderText: string) => unknown) | undefined;
    /** Gets the builder's next output, given the failures verbatim. */
    repairWork: (verbatimFailureText: string) => Awaitable<string>;
    /** Gets a mended gate, at most once, when a check's command isn't found. It must not be the builder. */
    repairGate?: ((defective: GateRun) => Awaitable<readonly GateCheck[]>) | undefined;
    /** Consents to a repaired gate by returning exactly `true`. */
    approveGate?: ((checks: GateCheck[]) => Awaitable<boolean>) | undefined;
    /** Files, folders and globs, from `cwd`, that must stay as they were before the baseline. */
    protect?: readonly string[] | undefined;
    /** What may differ there all the same: globs of names at any depth, or of paths. Test caches by default. */
    protectIgnore?: readonly string[] | undefined;
    /** Digests the protected paths. Required with `protect`, except in `gatewright/node`, which reads the files. */
    fingerprint?: Fingerprint | undefined;
    /** Gets a checkpoint after each step. Keep the last one, where the builder can't write. */
    onCheckpoint?: ((checkpoint: GateCheckpoint) => unknown) | undefined;
    /** A checkpoint to continue from. The step that was interrupted is repeated. */
    resume?: GateCheckpoint | undefined;
}
/** A loop that ended green. */
export interface GatedFusionResult {
    /** Every run, from the baseline on. */
    runs: GateRun[];
    /** The builder's last output. */
    finalWork: string;
    /** The final gate. */
    checks: GateCheck[];
    /** The names of the checks that were never seen to fail, so that their green says nothing about the work. */
    unproven: string[];
}
