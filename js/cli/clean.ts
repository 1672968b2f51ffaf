import { parseArgs } from "node:util";
import { inGigabytes } from "../node/verify/trees/disk.js";
import { tidyTrees } from "../node/verify/trees/upkeep.js";
import { tidyBases } from "./hooks/bases.js";

export const CLEAN_HELP = `gatewright clean
  Frees the trees, cached runs and conversation bases of all checkouts. A tree that is in use stays.`;

export async function clean(args: string[]): Promise<number> {
  parseArgs({ args, options: {} });
  const [trees, bases] = [tidyTrees(0), tidyBases(0)].map(inGigabytes);
  console.log(`Freed ${trees} of trees and cached runs, and ${bases} of conversation bases.`);
  return 0;
}
