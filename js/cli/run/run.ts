import { existsSync } from "node:fs";
import { parseGateFile } from "../../gate/design.js";
import { missionWasm } from "../../mission/wasm.js";
import { requirePosix } from "../../node/process.js";
import { parseFile } from "../../node/text-file.js";
import { unlessAborted } from "../../waiting.js";
import { openLogToAppend } from "../log.js";
import { stopOnSignals } from "../signals.js";
import { complain, printableJson, showStatus } from "../terminal.js";
import { showMission, showStillRed } from "./display.js";
import { Journal } from "./journal.js";
import { Run } from "./loop.js";
import { type RunOptions, readRunOptions } from "./options.js";
import { resultOf } from "./result.js";

function warnOfGaps({ protect, verify }: RunOptions): void {
  if (protect.length === 0 && !verify)
    complain("nothing stops the builder from editing the tests; add --verify, or name them with --protect");
  for (const path of protect.filter((it) => !existsSync(it) && !/[*?[{]/.test(it))) {
    complain(`--protect ${path} does not exist, and must stay absent`);
  }
}

export async function run(args: string[]): Promise<number> {
  requirePosix();
  const options = readRunOptions(args);
  const journal = new Journal(options);
  const given = options.gate === undefined || journal.entries.checks ? [] : parseFile(options.gate, parseGateFile);
  const [log, signal] = [openLogToAppend(options.log), stopOnSignals()];
  warnOfGaps(options);

  const run = new Run(options, journal, log, signal);
  await run.prepare().catch((error: unknown) => (signal.aborted ? undefined : Promise.reject(error)));
  const ofLoop = await unlessAborted(signal, () => undefined)
    .then(() => run.loop(given))
    .catch((error: unknown) => error);
  run.agents.killStrays();
  showStatus("");

  const result = resultOf(
    { ofLoop, ofBuilder: run.agents.builderOutcome, reasonToGiveUp: run.reasonToGiveUp },
    journal.entries,
  );
  if (result.executionOutcome === "COMPLETED" || journal.entries.checkpoint === undefined) journal.close();
  else complain("to go on from here, run the same command with --resume");
  if (options.json) console.log(printableJson(result));
  else await showMission(result, options.verify?.settings);
  await showStillRed(journal.entries.verified);
  log(result);
  return missionWasm.call("exitCode", result.state, options.verify?.settings.failOn);
}
