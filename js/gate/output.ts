import { gateWasm } from "./wasm.js";

function codeUnits(text: string): Uint16Array {
  const units = new Uint16Array(text.length);
  for (let index = 0; index < units.length; index++) units[index] = text.charCodeAt(index);
  return units;
}

/** Collects output of any length in bounded memory, and gives it back within a limit. */
export class BoundedOutput {
  readonly #limit: number;
  #start = "";
  #end = "";
  #total = 0;

  constructor(limit: number) {
    this.#limit = limit;
  }

  add(text: string): this {
    this.#total += text.length;
    this.#start += text.slice(0, this.#limit - this.#start.length);
    this.#end += text;
    if (this.#end.length > 2 * this.#limit) this.#end = this.#end.slice(-this.#limit);
    return this;
  }

  toString(): string {
    if (this.#total <= this.#limit) return this.#start;
    const [start, end] = [this.#start, this.#end];
    const { head, marker, tail } = gateWasm.call("excerpt", codeUnits(start), codeUnits(end), this.#total, this.#limit);
    return start.slice(0, head) + marker + end.slice(end.length - tail);
  }
}
