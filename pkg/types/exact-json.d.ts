/**
 * A JSON number that a JavaScript number would round, such as a 64-bit id. `String(it)` gives its digits, and
 * `Number(it)` the nearest number.
 */
export interface ExactNumber {
    toString(): string;
    valueOf(): number;
}
