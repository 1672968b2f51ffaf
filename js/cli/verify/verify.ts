import { randomUUID } from "node:crypto";
import type { MissionResult } from "../../generated/types.js";
import { missionResultFromGate } from "../../mission/from-gate.js";
import { withCheckout } from "../../node/verify/host.js";
import { EXECUTOR_ID, verifyThrough } from "../../verify/verify.js";
import { openLogToAppend } from "../log.js";
import { stopOnSignals } from "../signals.js";
import { paintState, printableJson, showStatus } from "../terminal.js";
import { showRun, textOf } from "./display.js";
import { annotationsOf, markdownOf } from "./github.js";
import { readVerifyOptions } from "./options.js";

export async function verify(args: string[]): Promise<number> {
  const { checkout, settings, format, annotates, log } = readVerifyOptions(args);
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
    console.error("");
    if (annotates) for (const annotation of annotationsOf(result.proof)) console.error(annotation);
    report(result, format === "markdown" ? markdownOf(result) : textOf(result));
    return result.success || (result.state === "PARTIAL" && failOn === "failed") ? 0 : 1;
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
