/** A loop so far, as plain JSON. Store it whole: its other members are the package's own business. */
export interface GateCheckpoint {
    /** The version of this format. */
    v: 1;
    /** Reveals damage. It is no signature, so keep checkpoints where the builder can't write. */
    digest: string;
}
