import { statSync } from "node:fs";
import { relative, resolve } from "node:path";
import { codedError } from "../../errors.js";
import { draftGate } from "../../gate/design.js";
import type { Exec, GateEvent } from "../../gate/exec.js";
import type { GatedFusionResult } from "../../gate/types.js";
import { gateWasm } from "../../gate/wasm.js";
import { DEFAULT_PROTECT_IGNORE } from "../../generated/tables.js";
import type { ExecResult, GateCheck, GateRun } from "../../generated/types.js";
import { builderPrompt } from "../../mission/prompt.js";
import { asCheckResult, NOTHING_PROVEN, VERIFY_CHECK } from "../../mission/verify-check.js";
import { sharedNote, takeReason } from "../../node/give-up.js";
import { createShellExec, runGatedFusion } from "../../node/index.js";
import type { ShellDifferences } from "../../node/shell.js";
import { Timeline } from "../../node/verify/git/timeline.js";
import { outlineOf } from "../../verify/outline.js";
import type { VerifyResult } from "../../verify/types.js";
import { unlessAborted } from "../../waiting.js";
import { giveUpCommand } from "../give-up.js";
import { Secrets } from "../secrets.js";
import { complain } from "../terminal.js";
import { Agents } from "./agents.js";
import { askConsent, showDifferences, showProgress, showRound } from "./display.js";
import { endOf, type Journal } from "./journal.js";
import type { RunOptions } from "./options.js";
import { repairTask } from "./prompts.js";
import { Verifier } from "./verifier.js";

const CHECK_OUTPUT_CHARS = 4000;
const FEEDBACK_CHARS = 40_000;
const MAX_LISTED_CHANGES = 1000;

const isOwn = ({ command }: GateCheck): boolean => command !== VERIFY_CHECK.command;

function warnOfLenience(checks: GateCheck[]): void {
  for (const check of checks) {
    const how = gateWasm.call("mayHideFailure", check);
    if (how)
      complain(`the check ${JSON.stringify(check.name)} could hide a failure, since ${how}; give it "strict": true`);
  }
}

/** One run of the command: a gate loop whose work is done by the builder's process. */
export class Run {
  reasonToGiveUp: string | undefined;
  readonly agents: Agents;
  #timeline: Timeline | undefined;
  #verifier: Verifier | undefined;
  #differences: ShellDifferences | undefined;
  #runStartedAtMs = Date.now();
  #purpose: GateRun["purpose"] = "baseline";

  constructor(
    readonly options: RunOptions,
    readonly journal: Journal,
    readonly log: (record: object) => void,
    readonly signal: AbortSignal,
  ) {
    this.agents = new Agents(options.builderTimeoutMs, signal);
  }

  /** Fixes the base before the first round, so that no later one can launder what an earlier one did. */
  async prepare(): Promise<void> {
    const { verify, log } = this.options;
    const { entries, saved } = this.journal;
    const leftOut = [...(log ? [log] : []), ...(verify?.checkout.holdout ? [verify.checkout.holdout] : [])].map((it) =>
      resolve(it),
    );
    try {
      const timeline = await Timeline.open(process.cwd(), saved.objects, leftOut);
      entries.base ??= await (verify?.checkout.base === undefined
        ? timeline.now()
        : timeline.committed(verify.checkout.base));
      this.#timeline = timeline;
    } catch (error) {
      // A gate file needs no git. Its result just can't say what each round changed.
      if (verify) throw error;
    }
    if (!verify || entries.base === undefined) return;
    const recorded = { tree: entries.base, objects: saved.objects };
    this.#verifier = new Verifier({ ...verify.checkout, leftOut, recorded }, verify.settings);
    if (entries.checks === undefined) entries.story.baseline = await this.#verifier.baseline(this.signal);
  }

  #exec(): Exec {
    const env = { ...this.options.passedVariables, ...this.agents.marker };
    const shell = createShellExec({ env, onRun: (differences) => (this.#differences = differences) });
    return async (command, limits) => {
      if (command !== VERIFY_CHECK.command || this.#verifier === undefined) {
        const own = { timeoutMs: this.options.timeoutMs, maxOutputChars: CHECK_OUTPUT_CHARS };
        const result = await shell(command, { ...limits, ...own });
        return { ...result, output: Secrets.of(process.cwd()).masked(result.output) };
      }
      if (this.#purpose === "baseline") return NOTHING_PROVEN;
      this.journal.entries.verified = await this.#verifier.judge(limits.signal);
      return this.#reportOn(this.journal.entries.verified);
    };
  }

  /** A builder hears once that no red test has turned green, if it has a round left in which to answer. */
  async #reportOn(verified: VerifyResult): Promise<ExecResult> {
    const [{ entries }, report] = [this.journal, asCheckResult(verified)];
    const { stillRed } = await outlineOf(verified.proof);
    if (!stillRed || entries.toldOfRedTests || entries.story.rounds.length >= this.options.maxRounds) return report;
    entries.toldOfRedTests = true;
    return { exitCode: 1, output: `${report.output}\n\n${stillRed.forAgent}` };
  }

  async #build(prompt: string): Promise<void> {
    const { entries } = this.journal;
    const now = async (): Promise<string | undefined> => this.#timeline?.now().catch(() => undefined);
    const notes = [`${sharedNote(process.cwd())}-${entries.story.id}`, sharedNote(process.cwd())] as const;
    takeReason(...notes);
    entries.beforeTurn ??= await now();
    this.journal.save();
    console.error("Builder");
    const {
      exitCode = null,
      timedOut,
      launchError,
      output,
    } = await this.agents.build(this.options.builder, prompt, notes[0]);
    const reason = takeReason(...notes);
    this.reasonToGiveUp = reason && Secrets.of(process.cwd()).masked(reason);
    const [before, after] = [entries.beforeTurn, await now()];
    const changed = before && after ? await this.#timeline?.changes(before, after).catch(() => undefined) : undefined;
    entries.story.rounds.push({
      exitCode,
      output: endOf(output),
      changed: changed?.slice(0, MAX_LISTED_CHANGES),
      turnedGreen: [],
    });
    entries.beforeTurn = undefined;
    showRound(changed);
    if (this.reasonToGiveUp !== undefined || launchError !== undefined || timedOut)
      throw codedError("callback_failed", "the builder did not finish");
  }

  #hear(event: GateEvent): void {
    this.#purpose = event.purpose;
    if (event.type === "check_started" && event.index === 0) this.#runStartedAtMs = Date.now();
    if (event.type !== "run_finished") return;
    const { id, builder } = this.journal.entries.story;
    this.journal.noteRun(event.run);
    this.log({
      ...event.run,
      loop: { v: 1, id, builder, round: event.round, startedAtMs: this.#runStartedAtMs, finishedAtMs: Date.now() },
    });
    const isRed = event.run.results.some(({ pass, check }) => !pass && !check.command.startsWith("#"));
    if (isRed && this.#differences) showDifferences(this.#differences);
  }

  async loop(given: GateCheck[]): Promise<GatedFusionResult> {
    const { options, agents, signal, journal } = this;
    const { task, log, gate, verify } = options;
    const { entries } = journal;
    const validator = options.validator === undefined ? undefined : agents.validator(options.validator);
    const withVerify = (checks: GateCheck[]): GateCheck[] =>
      verify ? [...checks.filter(isOwn), VERIFY_CHECK] : checks;
    const consent = (checks: GateCheck[]): Promise<boolean> => {
      warnOfLenience(checks);
      return askConsent(checks.filter(isOwn), options.yes, signal);
    };
    if (entries.checks === undefined) {
      const checks = validator ? await unlessAborted(signal, () => draftGate(validator, task)) : given;
      if (!validator) warnOfLenience(checks);
      else if (!(await unlessAborted(signal, () => consent(checks))))
        throw codedError("consent_refused", "the gate was not approved");
      entries.checks = withVerify(checks);
    }
    const { checks } = entries;
    // The gate is read only once, but a builder that rewrote its file would have weakened the next run.
    const protect = [
      ...options.protect,
      ...(gate !== undefined && statSync(gate).isFile() ? [relative(".", gate)] : []),
    ];
    const terms = verify && {
      refactor: verify.settings.refactor,
      require: verify.settings.require,
      hasHoldout: verify.checkout.holdout !== undefined,
    };
    const prompt = (failures = ""): string =>
      builderPrompt({
        task,
        checks: (entries.repaired ?? checks).filter(isOwn),
        verify: terms,
        giveUpCommand: giveUpCommand(process.cwd()),
        protect,
        failures,
      });
    const show = showProgress();
    return runGatedFusion({
      ...{ checks, signal, protect, cwd: process.cwd(), exec: this.#exec(), maxRounds: options.maxRounds },
      // Each kind of check has limits of its own.
      ...{ timeoutMs: Infinity, maxOutputChars: FEEDBACK_CHARS },
      protectIgnore: [...DEFAULT_PROTECT_IGNORE, ...options.protectIgnore, ...(log ? [`./${relative(".", log)}`] : [])],
      // The builder changes the workspace itself, so the "work" that the loop carries is its prompt.
      initialWork: prompt(),
      repairWork: prompt,
      applyWork: (work) => this.#build(work),
      repairGate:
        validator &&
        (async (run) =>
          withVerify(
            await draftGate(
              validator,
              repairTask(task, { ...run, results: run.results.filter(({ check }) => isOwn(check)) }),
            ),
          )),
      approveGate: (repaired) => {
        entries.repaired = repaired;
        return consent(repaired);
      },
      onEvent: (event) => {
        show(event);
        this.#hear(event);
      },
      resume: entries.checkpoint,
      onCheckpoint: (checkpoint) => {
        entries.checkpoint = checkpoint;
        journal.save();
      },
    });
  }
}
