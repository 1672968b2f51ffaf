// A page that an earlier `verify --html` left in the checkout is no part of the next change.

import { closeSync, lstatSync, openSync, readSync } from "node:fs";

/** www/src/proof/page.tsx writes it. */
const START =
  '<!doctype html><html lang="en"><head><meta charset="utf-8"/><meta name="generator" content="gatewright verify"/>';

export function isProofPage(path: string): boolean {
  if (!/\.html?$/i.test(path) || !lstatSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  const [start, file] = [Buffer.alloc(START.length), openSync(path, "r")];
  try {
    readSync(file, start);
  } finally {
    closeSync(file);
  }
  return start.toString() === START;
}
