//! The codes of the rules.

use crate::words::words;

words! {
    /// The rule that an issue breaks. `json` marks a log line that isn't JSON, and `internal` a record that
    /// couldn't be screened because the wasm failed.
    IssueCode {
        Shape = "shape", Word = "word", Party = "party",
        I1 = "I1", I2 = "I2", I3 = "I3", I4 = "I4", I5 = "I5", I6 = "I6", I7 = "I7", I8 = "I8",
        M1 = "M1", M2 = "M2", M3 = "M3", M4 = "M4", M5 = "M5", M6 = "M6",
        G1 = "G1", G2 = "G2", G3 = "G3",
        Json = "json", Internal = "internal",
        P1 = "P1", P2 = "P2", P3 = "P3",
        C1 = "C1", C2 = "C2",
    }
}
