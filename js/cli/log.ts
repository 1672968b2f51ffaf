// The file that `--log` names.

import { appendFileSync, closeSync, openSync, readSync, statSync } from "node:fs";
import { messageOf } from "../errors.js";
import { complain } from "./terminal.js";

/** A crash may have left the last line unfinished, and a record that joined it would be lost with it. */
function endsMidLine(file: string): boolean {
  const found = statSync(file);
  if (!found.isFile() || found.size === 0) return false;
  const [handle, last] = [openSync(file, "r"), Buffer.alloc(1)];
  try {
    readSync(handle, last, 0, 1, found.size - 1);
    return last.toString() !== "\n";
  } finally {
    closeSync(handle);
  }
}

/**
 * Gives a function that appends a record. A log that can't be opened throws now, before any work is done. One that
 * fails later is named, and changes no verdict.
 */
export function openLogToAppend(file: string | undefined): (record: object) => void {
  if (file === undefined) return () => {};
  appendFileSync(file, "");
  return (record) => {
    try {
      appendFileSync(file, `${endsMidLine(file) ? "\n" : ""}${JSON.stringify(record)}\n`);
    } catch (error) {
      complain(`a record is missing from the log ${file}, which could not be written: ${messageOf(error)}`);
    }
  };
}
