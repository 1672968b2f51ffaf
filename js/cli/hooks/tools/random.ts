// Loading Node's own `crypto` takes a quarter of a hook's time, and all that a hook wants of it is random bytes.

import { closeSync, existsSync, openSync, readSync } from "node:fs";
import { randomUuid } from "../../../random.js";

const DEVICE = "/dev/urandom";

/** The device gives up to 256 bytes in one read. */
function getRandomValues(bytes: Uint8Array): Uint8Array {
  const descriptor = openSync(DEVICE, "r");
  try {
    if (readSync(descriptor, bytes) === bytes.length) return bytes;
    throw new Error(`${DEVICE} gave too few bytes`);
  } finally {
    closeSync(descriptor);
  }
}

/** Only for a process that is nothing but a tool's hook. */
export function drawFromTheSystem(): void {
  if (!existsSync(DEVICE)) return;
  Object.defineProperty(globalThis, "crypto", { value: { getRandomValues, randomUUID: randomUuid } });
}
