import { execFileSync } from "node:child_process";
import { race, row } from "../measure.js";

const RECORD = '{ disposition: { kind: "allowed" } }';

function inFreshProcess(code) {
  const script = `const start = performance.now(); ${code}; if (isClean) console.log(performance.now() - start);`;
  const options = { cwd: import.meta.dirname, encoding: "utf8" };
  return () => ({ ms: JSON.parse(execFileSync(process.execPath, ["--input-type=module", "-e", script], options)) });
}

const ours = `const { screenGateOutcome } = await import("gatewright");
  const isClean = screenGateOutcome(${RECORD}).length === 0`;
const zod = `const { z } = await import("zod");
  const isClean = z.object({ disposition: z.object({ kind: z.enum(["allowed", "denied"]) }) }).safeParse(${RECORD}).success`;
row("import and screen one record, in a fresh process", "Zod 4", await race([ours, zod].map(inFreshProcess)));
