import { wrongArgument } from "../errors.js";

export function wholeNumber(given: string, flag: string, least: number): number {
  if (/^\d{1,15}$/.test(given) && Number(given) >= least) return Number(given);
  throw wrongArgument(flag, `a whole number from ${least} up`, given);
}

const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };

export function milliseconds(time: string, flag: string): number {
  const [, amount, unit = "s"] = /^(\d*\.?\d+)(ms|s|m|h)?$/.exec(time) ?? [];
  const ms = Number(amount) * (UNIT_MS[unit] ?? 0);
  if (ms > 0) return ms;
  throw wrongArgument(flag, "a time above 0: seconds, or such as 500ms, 5m or 1h", time);
}
