// `verify` as a job of GitHub Actions or GitLab CI.

import { appendFileSync } from "node:fs";
import { messageOf } from "../../errors.js";
import { parseFile } from "../../node/text-file.js";
import { findRepository, Git, type Repository } from "../../node/verify/git/git.js";
import type { VerifyResult } from "../../verify/types.js";
import { ask } from "../../verify/wasm.js";
import { printable } from "../terminal.js";
import { ProofPage } from "../verify/html.js";
import { failureInMarkdown, markdownOf } from "../verify/markdown.js";
import { readVerifyOptions, type VerifyCommand } from "../verify/options.js";
import { type Verdict, verifyAndShow } from "../verify/verify.js";
import { Api } from "./api.js";
import { type Job, readService, revisionsOf } from "./job.js";
import { withLinesOf } from "./lines.js";
import { type Payload, PullRequest } from "./pull-request.js";
import { review, type Standing, wordsOn } from "./review.js";

export const CI_HELP = `gatewright ci github|gitlab [verify's options] [-- TEST COMMAND...]
  verify, as a CI job: it finds the pull request's or the push's own change, and fetches the history that it needs.
  On GitHub it also writes a summary, annotations and a comment, and a reviewer can accept a PARTIAL change.
  GATEWRIGHT_GITHUB_TOKEN  the job's token, which the tests don't get`;

/** Through these a step speaks to the job, and the tests are not the step. */
const STEP_FILES = ["GITHUB_OUTPUT", "GITHUB_STEP_SUMMARY", "GITHUB_ENV", "GITHUB_PATH", "GITHUB_STATE"];

function tell(variable: string, text: string): void {
  const file = process.env[variable];
  if (file) appendFileSync(file, `${text}\n`);
}

function takeJob(given: unknown): Job & { event: Payload } {
  const service = readService(given, "the service");
  const { GITHUB_EVENT_PATH: file, GATEWRIGHT_GITHUB_TOKEN: token } = process.env;
  delete process.env.GATEWRIGHT_GITHUB_TOKEN;
  return { service, token: token || undefined, event: service === "github" && file ? parseFile(file, JSON.parse) : {} };
}

async function claimantOnGitLab(): Promise<string | undefined> {
  // A job isn't told who wrote it.
  const title = { text: process.env.CI_MERGE_REQUEST_TITLE ?? "", author: "the merge request", renamings: [] };
  return (await ask<string | null>("claimant", title)) ?? undefined;
}

class Check {
  readonly #key: string;

  constructor(
    readonly job: Job,
    readonly repository: Repository,
    readonly request: PullRequest | undefined,
  ) {
    this.#key = JSON.stringify([process.env.GITHUB_WORKFLOW, process.env.GITHUB_JOB, repository.folder]);
  }

  /** The result as a reviewer is shown it. */
  async #shown(result: VerifyResult, claimant: string | undefined): Promise<VerifyResult> {
    const claim = claimant === undefined ? "" : `; ${claimant} claims a refactoring in the title`;
    const verification = { ...result.verification, summary: `${result.verification.summary}${claim}` };
    const head = this.request?.isOwn ? this.request.head : undefined;
    const proof = head ? await withLinesOf(head, result.proof, new Git(this.repository.root)) : result.proof;
    return { ...result, verification, proof };
  }

  /** Gives whether people have cleared it. */
  async #publish({ shown, outline, exitCode }: Verdict): Promise<boolean> {
    const markdownFor = (standing?: Standing): string => {
      const sections = outline.sections.map((it) => ({ ...it, advice: "" }));
      const told = standing?.isCleared ? { ...outline, label: `${outline.label}, accepted`, sections } : outline;
      return markdownOf(shown, told, undefined, standing && wordsOn(standing));
    };
    const proof = exitCode === 0 ? undefined : shown.proof;
    const standing = this.request && (await review(this.request, this.#key, proof, markdownFor));
    tell("GITHUB_STEP_SUMMARY", markdownFor(standing));
    tell("GITHUB_OUTPUT", `state=${shown.state}\naccepted=${standing?.isCleared ?? false}`);
    if (standing?.isCleared)
      console.error(printable(`Accepted by ${standing.acceptedBy.map(([login]) => login).join(", ")}.`));
    return standing?.isCleared ?? false;
  }

  /** The last verdict must not stay up as if it were this commit's. */
  async publishFailure(error: unknown): Promise<void> {
    const markdown = failureInMarkdown(messageOf(error));
    tell("GITHUB_STEP_SUMMARY", markdown);
    if (this.request) await review(this.request, this.#key, undefined, () => markdown);
  }

  async run(given: VerifyCommand): Promise<number> {
    const isOnGitHub = this.job.service === "github";
    const revisions = await revisionsOf(this.job, this.repository, given.checkout);
    const claimant = given.settings.refactor
      ? undefined
      : await (isOnGitHub ? this.request?.claimant() : claimantOnGitLab());
    const command: VerifyCommand = {
      ...given,
      checkout: { ...given.checkout, ...revisions, env: Object.fromEntries(STEP_FILES.map((it) => [it, undefined])) },
      settings: { ...given.settings, ...(claimant !== undefined && { refactor: true }) },
      annotates: given.annotates || isOnGitHub,
    };
    const verdict = await verifyAndShow(command, (result) => this.#shown(result, claimant));
    if (verdict === undefined) return 1;
    return isOnGitHub && (await this.#publish(verdict)) ? 0 : verdict.exitCode;
  }
}

export async function ci([service, ...args]: string[]): Promise<number> {
  const job = takeJob(service);
  const command = readVerifyOptions(args);
  const repository = await findRepository(process.cwd());
  const check = new Check(job, repository, await PullRequest.of(new Api(job.token), job.event));
  return check.run(command).catch(async (error: unknown) => {
    await check.publishFailure(error);
    if (command.html !== undefined) await (await ProofPage.open(command.html)).showFailure(error);
    throw error;
  });
}
