import { wrongArgument } from "../errors.js";
import { gateWasm } from "../gate/wasm.js";

export function wholeNumber(given: string, flag: string, least: number): number {
  if (/^\d{1,15}$/.test(given) && Number(given) >= least) return Number(given);
  throw wrongArgument(flag, `a whole number from ${least} up`, given);
}

export function milliseconds(time: string, flag: string): number {
  const ms = gateWasm.call("milliseconds", time);
  if (ms !== undefined) return ms;
  throw wrongArgument(flag, "a time above 0: seconds, or such as 500ms, 5m, 1h or 7d", time);
}

export const timeOrZero = (time: string, flag: string): number =>
  /^0[a-z]*$/.test(time) ? 0 : milliseconds(time, flag);
