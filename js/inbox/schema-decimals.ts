// Exact arithmetic on the text of a JSON number, of any length and any exponent.

/** `sign` × `digits` × 10 ^ `exponent`. The digits have no zero at either end, so zero has none. */
export interface Decimal {
  sign: number;
  digits: string;
  exponent: bigint;
}

export function decimalOf(text: string): Decimal {
  const [mantissa = "", power = "0"] = text.split(/e/i);
  const [whole = "", fraction = ""] = mantissa.split(".");
  const found = /[1-9](\d*[1-9])?/.exec(whole + fraction);
  if (!found) return { sign: 0, digits: "", exponent: 0n };
  const [digits] = found;
  const shift = whole.length - found.index - digits.length;
  return { sign: text.startsWith("-") ? -1 : 1, digits, exponent: BigInt(power) + BigInt(shift) };
}

export const isWhole = ({ exponent }: Decimal): boolean => exponent >= 0n;

const sizeOf = ({ digits, exponent }: Decimal): bigint => exponent + BigInt(digits.length);

export function compare(left: Decimal, right: Decimal): number {
  if (left.sign !== right.sign) return left.sign - right.sign;
  if (sizeOf(left) !== sizeOf(right)) return sizeOf(left) < sizeOf(right) ? -left.sign : left.sign;
  if (left.digits === right.digits) return 0;
  return left.digits < right.digits ? -left.sign : left.sign;
}

export function isMultiple(number: Decimal, divisor: Decimal): boolean {
  if (divisor.sign <= 0) return false;
  if (number.sign === 0) return true;
  const zeros = number.exponent - divisor.exponent;
  if (zeros < 0n) return false;
  // A divisor has fewer than four twos or fives for each digit, so more zeros change nothing.
  const enough = BigInt(4 * divisor.digits.length);
  const scaled = BigInt(number.digits) * 10n ** (zeros < enough ? zeros : enough);
  return scaled % BigInt(divisor.digits) === 0n;
}
