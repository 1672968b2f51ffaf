// Writing to a terminal, where text from a log or a model must stay text.

import { exactJson } from "../exact-json.js";
import { printable, printableLines } from "../printable.js";

export { printable, printableLines };

const COLOURS = { red: 31, green: 32, yellow: 33 };

/** JSON that is safe to print, and parses to the same value. */
export function printableJson(value: unknown): string {
  return exactJson(value).replace(/[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g, printable);
}

export function paint(stream: NodeJS.WriteStream, colour: keyof typeof COLOURS, text: string): string {
  const hasColour = stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  return hasColour ? `\u001b[${COLOURS[colour]}m${text}\u001b[0m` : text;
}

export function paintState(state: string): string {
  const isGood = state === "SUCCEEDED" || state === "NOTHING TO PROVE";
  return paint(process.stdout, isGood ? "green" : state === "PARTIAL" ? "yellow" : "red", state);
}

export function complain(message: string): void {
  console.error(`gatewright: ${printable(message)}`);
}

/** For a message whose later lines are a program's output. They are set in, so that none can pass for ours. */
export function complainInLines(message: string): void {
  console.error(`gatewright: ${printableLines(message).replaceAll("\n", "\n  ")}`);
}

export function hasStatusLine(): boolean {
  return process.stderr.isTTY && process.env.TERM !== "dumb";
}

/** Replaces the terminal's status line. Empty text clears it. */
export function showStatus(text: string): void {
  if (!hasStatusLine()) return;
  process.stderr.write(`\r\u001b[K${printable(text).slice(0, (process.stderr.columns || 80) - 1)}`);
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
