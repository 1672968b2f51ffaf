// Masks what a builder or a check prints, as `verify` masks its tests' output.

import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { gateWasm } from "../gate/wasm.js";
import { holdsVariables, type Variable, variablesOf } from "../node/variables.js";

/** A longer line is passed on before its end. */
const MAX_HELD_CHARS = 64_000;

/** The files of the checkout that holds this folder, ignored ones too; or, with none, the folder's own. */
function filesAround(cwd: string): string[] {
  const listing = ["ls-files", "--cached", "--others", "--directory", "-z", ":/"];
  const { status, stdout } = spawnSync("git", listing, { cwd, encoding: "utf8", maxBuffer: Infinity });
  return [...readdirSync(cwd), ...(status === 0 ? stdout.split("\0") : [])];
}

export class Secrets {
  private constructor(readonly variables: Variable[]) {}

  static of(cwd: string): Secrets {
    const files = filesAround(cwd).filter(holdsVariables);
    const all = variablesOf(
      process.env,
      files.map((it) => join(cwd, it)),
    );
    const names = new Set(gateWasm.call("maskedVariables", all));
    return new Secrets(all.filter(([name]) => names.has(name)));
  }

  masked(text: string): string {
    return this.variables.length === 0 ? text : gateWasm.call("masked", this.variables, text);
  }

  /** A listener that passes whole lines on, since a secret may come in two pieces. `end` passes on the rest. */
  stream(listener: (text: string) => unknown): { hear(text: string): unknown; end(): void } {
    let held = "";
    const pass = (length: number): unknown => {
      const text = held.slice(0, length);
      held = held.slice(length);
      return text && listener(this.masked(text));
    };
    return {
      hear: (text) => {
        held += text;
        const isSafe = this.variables.length === 0 || held.length > MAX_HELD_CHARS;
        return pass(isSafe ? held.length : Math.max(held.lastIndexOf("\n"), held.lastIndexOf("\r")) + 1);
      },
      end: () => void pass(held.length),
    };
  }
}
