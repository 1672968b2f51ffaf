// A moment, as a date or as a time before now.

import { wrongArgument } from "../../errors.js";
import { milliseconds } from "../flags.js";

const DATE = /^(\d{4}-\d\d)(-\d\d)?(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?))? ?(?:Z|UTC|([+-]\d\d):?(\d\d))?$/i;
const WANTED = "a date such as 2026-12-25 or 2026-12-25T09:30, or a time before now such as 90m, 24h or 7d";

/** A date with no zone is in UTC, as the commands and the dashboard print it. */
function dateIn(given: string): number {
  const [, month, day = "-01", time = "00:00", zoneHours = "+00", zoneMinutes = "00"] = DATE.exec(given) ?? [];
  // JavaScript would take 31 February for a day in March.
  const exists = new Date(`${month}${day}T00:00Z`).toJSON()?.startsWith(`${month}${day}`);
  return exists ? Date.parse(`${month}${day}T${time}${zoneHours}:${zoneMinutes}`) : Number.NaN;
}

function timeAgo(given: string, flag: string): number {
  try {
    return Date.now() - milliseconds(given, flag);
  } catch (error) {
    if (Object(error).code === "invalid_argument") return Number.NaN;
    throw error;
  }
}

export function readMoment(given: string, flag: string): number {
  const moment = DATE.test(given) ? dateIn(given) : timeAgo(given, flag);
  if (Number.isNaN(moment)) throw wrongArgument(flag, WANTED, given);
  return Math.max(Math.floor(moment), 0);
}
