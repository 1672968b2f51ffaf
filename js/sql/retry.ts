import { pause } from "../waiting.js";

const RETRY_LIMIT_MS = 30_000;

export function refuseTransaction(isOpen: boolean | undefined): void {
  if (isOpen) throw new Error("the connection is in a transaction, whose rollback could undo a claim");
}

/** Repeats a statement that another's lock kept from having any effect, without blocking this process. */
export async function retrying<T>(
  isConflict: (error: Record<string, unknown>) => boolean,
  action: () => T | Promise<T>,
): Promise<T> {
  for (const deadline = Date.now() + RETRY_LIMIT_MS; ; ) {
    try {
      return await action();
    } catch (error) {
      if (!isConflict(Object(error)) || Date.now() > deadline) throw error;
      await pause(Math.random() * 10);
    }
  }
}
