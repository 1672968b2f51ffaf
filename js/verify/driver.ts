// Performs a verification's effects through a host.

import { entriesOf, listOf, members, optional, text } from "../arguments.js";
import { wrongArgument } from "../errors.js";
import { execute } from "../gate/exec.js";
import { shellWord } from "../gate/quoting.js";
import { MAX_REPORT_BYTES } from "../generated/tables.js";
import type { ExecResult, Side } from "../generated/types.js";
import { callHost, onAbort } from "../waiting.js";
import type { Effect, Event, Run, RunResult } from "./machine.js";
import type { Settings } from "./options.js";
import type { PreparedTree, VerifyEvent, VerifyHost } from "./types.js";

const KEPT_OUTPUT_CHARS = 16_000;
const COLLECT_TIMEOUT_MS = 300_000;

function contents(value: unknown, name: string): string | Uint8Array | undefined {
  if (value === undefined || typeof value === "string") return value;
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  throw wrongArgument(name, "a string, bytes or undefined", value);
}

function textOf(file: string | Uint8Array | undefined): string | null {
  try {
    return file instanceof Uint8Array
      ? new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(file)
      : (file ?? null);
  } catch {
    // A file that isn't text is never split, and goes whole to one side.
    return null;
  }
}

export class Driver {
  readonly #host: VerifyHost;
  readonly #onEvent: Settings["onEvent"];
  readonly #signal: AbortSignal | undefined;
  readonly #trees = new Map<number, PreparedTree>();

  constructor(host: VerifyHost, { onEvent, signal }: Settings) {
    this.#host = host;
    this.#onEvent = onEvent;
    this.#signal = signal;
  }

  list(side: Side): Promise<Record<string, string>> {
    return callHost("listFiles", this.#signal, async () => {
      const entries = entriesOf(await this.#host.listFiles(side), "its answer");
      return Object.fromEntries(entries.map(([path, digest]) => [path.toWellFormed(), text(digest, "each digest")]));
    });
  }

  async perform(effect: Effect): Promise<Event> {
    const { cache } = this.#host;
    switch (effect.type) {
      case "read":
        return { read: await this.#read(effect.files) };
      case "recall": {
        const recall = async (): Promise<string | undefined> =>
          optional(text)((await cache?.get(effect.key)) ?? undefined, "its answer");
        return { read: [(await callHost("cache.get", this.#signal, recall)) ?? null] };
      }
      case "store":
        await callHost("cache.set", this.#signal, () => cache?.set(effect.key, effect.text));
        return "stored";
      case "look":
        return { looked: (await this.#host.checkout?.hasChanged()) ?? false };
      case "run":
        return { ran: await this.#runAll(effect.runs) };
    }
  }

  async #read(files: [Side, string][]): Promise<(string | null)[]> {
    const texts = { base: [] as (string | null)[], head: [] as (string | null)[] };
    for (const side of ["base", "head"] as const) {
      const paths = files.filter((it) => it[0] === side).map((it) => it[1]);
      if (paths.length === 0) continue;
      texts[side] = await callHost("readFiles", this.#signal, async () => {
        const answers = listOf(contents, paths.length)(await this.#host.readFiles(side, [...paths]), "its answer");
        if (answers.length === paths.length) return answers.map(textOf).reverse();
        throw wrongArgument("its answer's length", String(paths.length), answers.length);
      });
    }
    return files.map(([side]) => texts[side].pop() ?? null);
  }

  /** If one run fails, the others are stopped. */
  async #runAll(runs: Run[]): Promise<RunResult[]> {
    const controller = new AbortController();
    const forget = onAbort(this.#signal, () => controller.abort(this.#signal?.reason));
    try {
      return await Promise.all(runs.map((run) => this.#run(run, controller.signal)));
    } finally {
      controller.abort();
      forget();
    }
  }

  async #run(run: Run, signal: AbortSignal): Promise<RunResult> {
    const { exec, prepareTree, readReport } = this.#host;
    const about = { tree: run.tree.name, scope: run.scope };
    const emit = (event: VerifyEvent): Promise<unknown> => callHost("onEvent", signal, () => this.#onEvent?.(event));
    await emit({ type: "run_started", ...about });
    const { job } = run.tree;
    const prepare = async (): Promise<PreparedTree> =>
      members(await prepareTree(run.tree), "its answer", { root: text, scratch: text });
    const tree = (run.reusesTree && this.#trees.get(job)) || (await callHost("prepareTree", signal, prepare));
    this.#trees.set(job, tree);
    const shell = (script: string, timeoutMs: number): Promise<ExecResult> =>
      execute(
        { exec, cwd: tree.root, signal, timeoutMs, maxOutputChars: KEPT_OUTPUT_CHARS, onEvent: undefined },
        `GATEWRIGHT_SCRATCH=${shellWord(tree.scratch)}\n${script}`,
      );
    const startedAtMs = Date.now();
    const { timedOut = false, output = "" } = await shell(run.script, run.timeoutMs);
    const elapsedMs = Math.max(0, Date.now() - startedAtMs);
    await shell(run.collect, COLLECT_TIMEOUT_MS);
    const file = await callHost("readReport", signal, async () =>
      contents(await readReport(`${tree.scratch}/report`), "its answer"),
    );
    const bytes = file instanceof Uint8Array ? file : new TextEncoder().encode(file);
    await emit({ type: "run_finished", ...about, elapsedMs });
    return { timedOut, output, elapsedMs, report: bytes.subarray(0, MAX_REPORT_BYTES + 1) };
  }
}
