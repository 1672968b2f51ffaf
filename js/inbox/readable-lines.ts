// A call's arguments as a person reads them. The dashboard and the terminal lay them out alike.

import { exactJson } from "../exact-json.js";
import { hasMembers } from "./versions.js";

const STEP = "  ";

function addLines(lines: string[], value: unknown, indent: string, label: string): void {
  if (typeof value === "string" && value.includes("\n")) {
    lines.push(`${indent}${label}(text)`);
    // The bar keeps a line of the text from passing for a member.
    for (const line of value.split("\n")) lines.push(`${indent}${STEP}| ${line}`);
    return;
  }
  const members = hasMembers(value) ? Object.entries(value) : [];
  if (members.length === 0) {
    lines.push(`${indent}${label}${exactJson(value)}`);
    return;
  }
  const isList = Array.isArray(value);
  lines.push(`${indent}${label}${isList ? "[" : "{"}`);
  for (const [key, member] of members) addLines(lines, member, indent + STEP, isList ? "" : `${JSON.stringify(key)}: `);
  lines.push(`${indent}${isList ? "]" : "}"}`);
}

/** Indented JSON with no commas, in which a text of several lines has those lines. Hidden characters are left in. */
export function readableLines(value: unknown): string[] {
  const lines: string[] = [];
  addLines(lines, value, "", "");
  return lines;
}
