import { randomUUID } from "node:crypto";
import type { MissionResult } from "../../generated/types.js";
import { missionResultFromGate } from "../../mission/from-gate.js";
import { missionWasm } from "../../mission/wasm.js";
import { withCheckout } from "../../node/verify/host.js";
import { outlineOf } from "../../verify/outline.js";
import { EXECUTOR_ID, verifyThrough } from "../../verify/verify.js";
import { openLogToAppend } from "../log.js";
import { stopOnSignals } from "../signals.js";
import { hasStatusLine, paintState, printableJson, showStatus } from "../terminal.js";
import { accepting } from "./accepting.js";
import { showRun, textOf } from "./display.js";
import { markdownOf, workflowCommandsOf } from "./github.js";
import { readVerifyOptions } from "./options.js";

export async function verify(args: string[]): Promise<number> {
  const { checkout, settings, format, annotates, log, judgingFlags } = readVerifyOptions(args);
  const append = openLogToAppend(log);
  const report = (result: MissionResult, text: string): void => {
    console.log(format === "json" ? printableJson(result) : text);
    append(result);
  };
  const [signal, startedAtMs] = [stopOnSignals(), Date.now()];
  try {
    const { result, failOn } = await withCheckout(checkout, (host) =>
      verifyThrough(host, { ...settings, signal, onEvent: showRun }),
    );
    if (!hasStatusLine() && !result.proof.change?.inert) console.error("");
    const outline = await outlineOf(result.proof);
    if (annotates) for (const command of workflowCommandsOf(outline.annotations)) console.error(command);
    const show = format === "markdown" ? markdownOf : textOf;
    report(result, show(result, outline, accepting(result.proof, settings, judgingFlags)));
    return missionWasm.call("exitCode", result.state, failOn);
  } catch (error) {
    showStatus("");
    if (!signal.aborted) throw error;
    const context = {
      missionId: randomUUID(),
      startedAtMs,
      finishedAtMs: Math.max(startedAtMs, Date.now()),
      executorId: EXECUTOR_ID,
    };
    const message = "it was stopped before it had a verdict";
    report(missionResultFromGate({ code: "aborted", message }, context), `${paintState("CANCELLED")}: ${message}`);
    return 1;
  }
}
