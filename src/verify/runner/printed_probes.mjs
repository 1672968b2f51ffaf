// Preloaded into Bun or Deno for a probed run. It prints each probe that is passed, once.

import process from "node:process";

const { log } = console;
const noted = new Set();

process.gatewrightEnter = (number) => {
  if (!noted.has(number)) log(`\ngatewright-probe ${number}`);
  noted.add(number);
};
