import { type Remote, wrap } from "comlink";
import type { Auditor } from "../worker/auditor";

export interface AuditWorker {
  /** Calls the worker, and rejects if it has failed, where the bare call would never settle. */
  ask<T>(question: (auditor: Remote<Auditor>) => Promise<T>): Promise<T>;
  stop(): void;
}

export function startWorker(): AuditWorker {
  const worker = new Worker(new URL("../worker/auditor.ts", import.meta.url), { type: "module" });
  const auditor = wrap<Auditor>(worker);
  const waiting = new Set<(error: Error) => void>();
  let failure: Error | undefined;
  worker.addEventListener("error", ({ message }) => {
    failure = new Error(`the page's worker failed: ${message ?? "its script did not load. Is the server running?"}`);
    for (const reject of waiting) reject(failure);
  });
  return {
    ask: (question) =>
      new Promise((resolve, reject) => {
        if (failure) return reject(failure);
        waiting.add(reject);
        question(auditor)
          .then(resolve, reject)
          .finally(() => waiting.delete(reject));
      }),
    stop: () => worker.terminate(),
  };
}

let shared: AuditWorker | undefined;

/** A worker for what needs no log. */
export function sharedWorker(): AuditWorker {
  shared ??= startWorker();
  return shared;
}
