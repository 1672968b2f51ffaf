// The builder and the validator: programs that get a prompt on standard input, and the whole environment.

import { randomUUID } from "node:crypto";
import { closeSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type CodedError, codedError } from "../../errors.js";
import type { Complete } from "../../gate/design.js";
import { MAX_REPLY_BYTES } from "../../generated/tables.js";
import type { ExecutorOutcome } from "../../generated/types.js";
import { type ProcessOptions, runProcess } from "../../node/process.js";
import { findShell } from "../../node/shell.js";
import { killStrays } from "../../node/strays.js";
import { Secrets } from "../secrets.js";
import { printableLines } from "../terminal.js";

const KEPT_OUTPUT_CHARS = 4000;

/** If our own reader is slow, the promise makes the agent wait, so that its output doesn't pile up here. */
function relay(text: string): Promise<unknown> | undefined {
  const written = new Promise((resolve) => process.stderr.write(printableLines(text), resolve));
  return process.stderr.writableNeedDrain ? written : undefined;
}

/** An open file with no name. Node's own pipes are sockets, which a program can't open as /dev/stdin. */
function fileHolding(text: string): number {
  const path = join(tmpdir(), `gatewright-${randomUUID()}`);
  writeFileSync(path, text, { flag: "wx", mode: 0o600 });
  const file = openSync(path, "r");
  rmSync(path);
  return file;
}

export class Agents {
  /** Inherited by everything that this run starts, even what leaves its process group. */
  readonly marker = { GATEWRIGHT_RUN: randomUUID() };
  /** How the builder's last run ended. */
  builderOutcome: ExecutorOutcome | undefined;
  readonly #timeoutMs: number;
  readonly #signal: AbortSignal;

  constructor(timeoutMs: number, signal: AbortSignal) {
    this.#timeoutMs = timeoutMs;
    this.#signal = signal;
  }

  async #run(
    [program, ...args]: [string, ...string[]],
    input: string,
    listeners: Pick<ProcessOptions, "onStdout" | "onStderr">,
    variables: Record<string, string> = {},
  ): Promise<ExecutorOutcome> {
    const env = { ...process.env, ...this.marker, ...variables };
    const limits = { timeoutMs: this.#timeoutMs, signal: this.#signal };
    const stdin = fileHolding(input);
    try {
      return await runProcess(program, args, { cwd: process.cwd(), env, ...limits, stdin, ...listeners });
    } finally {
      closeSync(stdin);
      this.killStrays();
    }
  }

  /** How it ended, and the end of what it printed. Its exit code decides nothing: only the gate does. */
  async build(
    command: [string, ...string[]],
    prompt: string,
    note: string,
  ): Promise<ExecutorOutcome & { output: string }> {
    let output = "";
    const { hear, end } = Secrets.of(process.cwd()).stream((text) => {
      output = (output + text).slice(-KEPT_OUTPUT_CHARS);
      return relay(text);
    });
    const running = this.#run(command, prompt, { onStdout: hear, onStderr: hear }, { GATEWRIGHT_GIVE_UP: note });
    this.builderOutcome = await running.finally(end).catch((error: CodedError) => {
      if (error.code === "aborted") throw error;
      return { exitCode: null, launchError: error.message };
    });
    return { ...this.builderOutcome, output };
  }

  validator(command: string): Complete {
    return async ({ system, prompt }) => {
      let reply = "";
      const { hear, end } = Secrets.of(process.cwd()).stream(relay);
      const { exitCode, timedOut, signal } = await this.#run([findShell(), "-c", command], `${system}\n\n${prompt}\n`, {
        onStdout: (text) => {
          if (reply.length <= MAX_REPLY_BYTES) reply += text;
        },
        onStderr: hear,
      }).finally(end);
      if (exitCode === 0) return reply;
      throw codedError(
        "callback_failed",
        `the validator ${timedOut ? "timed out" : `ended with ${signal ?? `exit code ${exitCode}`}`}`,
      );
    };
  }

  /** Coding agents start their tools in process groups of their own. */
  killStrays(): void {
    killStrays("GATEWRIGHT_RUN", this.marker.GATEWRIGHT_RUN);
  }
}
