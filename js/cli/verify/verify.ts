import { randomUUID } from "node:crypto";
import type { MissionResult } from "../../generated/types.js";
import { missionResultFromGate } from "../../mission/from-gate.js";
import { missionWasm } from "../../mission/wasm.js";
import { withCheckout } from "../../node/verify/host.js";
import { type Outline, outlineOf } from "../../verify/outline.js";
import type { VerifyResult } from "../../verify/types.js";
import { EXECUTOR_ID, verifyThrough } from "../../verify/verify.js";
import { openLogToAppend } from "../log.js";
import { strictestSandbox } from "../sandbox.js";
import { stopOnSignals } from "../signals.js";
import { hasStatusLine, paintState, printableJson, showStatus } from "../terminal.js";
import { accepting } from "./accepting.js";
import { workflowCommandsOf } from "./annotations.js";
import { showRun, textOf } from "./display.js";
import { ProofPage } from "./html.js";
import { markdownOf } from "./markdown.js";
import { readVerifyOptions, type VerifyCommand } from "./options.js";

export interface Verdict {
  shown: VerifyResult;
  outline: Outline;
  exitCode: number;
}

/** There is no verdict if it was stopped. `forPeople` changes what is shown, and not what is logged. */
export async function verifyAndShow(
  { checkout, settings, format, annotates, isSandboxed, log, html, judgingFlags }: VerifyCommand,
  forPeople = async (result: VerifyResult): Promise<VerifyResult> => result,
): Promise<Verdict | undefined> {
  const append = openLogToAppend(log);
  const page = html === undefined ? undefined : await ProofPage.open(html);
  const report = (result: MissionResult, text: string): void => {
    console.log(format === "json" ? printableJson(result) : text);
    append(result);
  };
  const [signal, startedAtMs] = [stopOnSignals(), Date.now()];
  try {
    const sandbox = isSandboxed ? await strictestSandbox() : undefined;
    const { result, failOn } = await withCheckout({ ...checkout, sandbox }, async (host) => {
      const verified = await verifyThrough(host, { ...settings, signal, onEvent: showRun });
      await page?.showProof(verified.result, host);
      return verified;
    });
    if (!hasStatusLine() && !result.proof.change?.inert) console.error("");
    const shown = await forPeople(result);
    const outline = await outlineOf(shown.proof);
    if (annotates) for (const command of workflowCommandsOf(outline.annotations)) console.error(command);
    const show = format === "markdown" ? markdownOf : textOf;
    report(result, show(shown, outline, accepting(result.proof, settings, judgingFlags)));
    return { shown, outline, exitCode: missionWasm.call("exitCode", result.state, failOn) };
  } catch (error) {
    showStatus("");
    await page?.showFailure(error);
    if (!signal.aborted) throw error;
    const context = {
      missionId: randomUUID(),
      startedAtMs,
      finishedAtMs: Math.max(startedAtMs, Date.now()),
      executorId: EXECUTOR_ID,
    };
    const message = "it was stopped before it had a verdict";
    report(missionResultFromGate({ code: "aborted", message }, context), `${paintState("CANCELLED")}: ${message}`);
    return undefined;
  }
}

export async function verify(args: string[]): Promise<number> {
  return (await verifyAndShow(readVerifyOptions(args)))?.exitCode ?? 1;
}
