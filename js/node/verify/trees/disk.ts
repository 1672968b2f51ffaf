// How much of the disk the trees may take, and what is said when it runs out.

import { statfsSync } from "node:fs";
import { tmpdir } from "node:os";
import { argumentError, codedError, describe, messageOf } from "../../../errors.js";

const DEFAULT_LIMIT_GB = 20;
const GB = 1e9;
/** With less than this, no run can be trusted. */
const LEAST_FREE_BYTES = 1 << 20;
/** With less than this, a test's complaint of a full disk is taken at its word. */
const TIGHT_BYTES = GB;
const COMPLAINTS = ["ENOSPC", "No space left on device", "no space left on device", "quota exceeded", "EDQUOT"];

export const inGigabytes = (bytes: number): string => `${Number((bytes / GB).toPrecision(3))} GB`;

export function diskLimit(): number {
  const given = process.env.GATEWRIGHT_DISK_GB || String(DEFAULT_LIMIT_GB);
  if (Number(given) > 0) return Number(given) * GB;
  throw argumentError(`GATEWRIGHT_DISK_GB must be a number above 0, not ${describe(given)}`);
}

function diskFull(cause?: unknown): Error {
  const cure = "Free some space, as with gatewright clean, or set TMPDIR to a folder on a larger disk";
  return codedError("disk_full", `the temporary folder, ${tmpdir()}, is full. ${cure}`, { cause });
}

const complains = (text: string | Buffer): boolean => COMPLAINTS.some((it) => text.includes(it));

/** Throws if a run in this folder, which reported this, may have failed for want of space. */
export function requireSpace(folder: string, report: Buffer | undefined): void {
  const { bavail, bsize, files, ffree } = statfsSync(folder);
  const free = files > 0 && ffree === 0 ? 0 : bavail * bsize;
  if (free < LEAST_FREE_BYTES || (free < TIGHT_BYTES && complains(report ?? ""))) throw diskFull();
}

/** An error of ours, without the wrapping of the callback that it came through. */
export function withItsCure(error: unknown): unknown {
  const { cause } = Object(error) as Error;
  if (["disk_full", "no_sandbox"].includes(String(Object(cause).code))) return cause;
  const { code } = Object(error) as { code?: string };
  return code !== "disk_full" && code !== "setup_failed" && complains(messageOf(error)) ? diskFull(error) : error;
}
