// JSON whose numbers aren't rounded. Node 20 and older browsers can't give a reviver a number's own text.

import { randomHex } from "./random.js";

/** Shared by every copy of this module, since the inbox and each module format have their own. */
const BRAND = /* @__PURE__ */ Symbol.for("gatewright.exactNumber");

/**
 * A JSON number that a JavaScript number would round, such as a 64-bit id. `String(it)` gives its digits, and
 * `Number(it)` the nearest number.
 */
export interface ExactNumber {
  toString(): string;
  valueOf(): number;
}

// webpack keeps an unused class that extends a global.
const BaseNumber: NumberConstructor = Number;

/** It has a number's methods, such as `toFixed`. */
class WrittenNumber extends BaseNumber implements ExactNumber {
  constructor(readonly text: string) {
    super(text);
  }

  override toString(): string {
    return this.text;
  }

  /** Where the runtime can't write the digits as a number, it writes them as text. @internal */
  toJSON(): unknown {
    return (JSON as { rawJSON?(text: string): unknown }).rawJSON?.(this.text) ?? this.text;
  }
}

/** @internal */
export function isExactNumber(value: unknown): value is ExactNumber {
  return typeof value === "object" && value !== null && BRAND in value && /^[-+.\deE]+$/.test(String(value));
}

const significantDigits = (number: string): string =>
  /[1-9](\d*[1-9])?/.exec(number.replace(/e.*|\./gi, ""))?.[0] ?? "";

function isRounded(number: string): boolean {
  const shortest = String(Number(number));
  // From 22 digits, JavaScript would write a whole number with an exponent.
  return significantDigits(shortest) !== significantDigits(number) || /^-?\d{22,}$/.test(number);
}

/** Valid JSON, with a change made to each stretch that is outside its strings. @internal */
export function outsideStrings(json: string, change: (stretch: string) => string): string {
  let [changed, at] = ["", 0];
  for (let start = json.indexOf('"'); start >= 0; start = json.indexOf('"', at)) {
    let end = start + 1;
    while (json[end] !== '"') end += json[end] === "\\" ? 2 : 1;
    changed += change(json.slice(at, start)) + json.slice(start, end + 1);
    at = end + 1;
  }
  return changed + change(json.slice(at));
}

/** `quoted` is the same value, but with text for each number that was rounded. */
function restored(value: unknown, quoted: unknown): unknown {
  if (typeof value === "number" && typeof quoted === "string") {
    return Object.defineProperty(new WrittenNumber(quoted), BRAND, { value: true });
  }
  if (typeof value !== "object" || value === null) return value;
  const [holder, other] = [value, quoted] as [Record<string, unknown>, Record<string, unknown>];
  for (const key of Object.keys(holder)) holder[key] = restored(holder[key], other[key]);
  return holder;
}

/** A double holds any number of up to 15 digits whose exponent has fewer than 3. */
const MAY_BE_ROUNDED = /(?:^|[:,[\s])-?\d(?:[\d.]{15}|[\d.]{0,14}[eE][+-]?\d{3})/;

/** `JSON.parse`, with an `ExactNumber` for each number that it would round. @internal */
// biome-ignore lint/suspicious/noExplicitAny: it stands in for JSON.parse
export function parseExact(json: string): any {
  const value: unknown = JSON.parse(json);
  if (!MAY_BE_ROUNDED.test(json)) return value;
  const quote = (number: string): string => (isRounded(number) ? `"${number}"` : number);
  const quoted = outsideStrings(json, (stretch) => stretch.replace(/-?\d[-+.\deE]*/g, quote));
  return quoted.length === json.length ? value : restored(value, JSON.parse(quoted));
}

/** `JSON.stringify`, which writes an `ExactNumber` as its digits on any runtime. @internal */
export function exactJson(value: unknown, indent?: number): string {
  let mark: string | undefined;
  function marked(this: Record<string, unknown>, key: string, member: unknown): unknown {
    if (!isExactNumber(this[key])) return member;
    mark ??= randomHex(16);
    return mark + String(this[key]);
  }
  const json = JSON.stringify(value, marked, indent);
  return mark === undefined ? json : json.replace(new RegExp(`"${mark}([^"]+)"`, "g"), "$1");
}
