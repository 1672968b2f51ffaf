import { wrongArgument } from "../errors.js";

export function wholeNumber(given: string, flag: string, least: number): number {
  if (/^\d{1,15}$/.test(given) && Number(given) >= least) return Number(given);
  throw wrongArgument(flag, `a whole number from ${least} up`, given);
}
