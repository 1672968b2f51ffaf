// Puts a verdict before a pull request's reviewers, and learns whether they have accepted its findings.

import type { Proof } from "../../generated/types.js";
import { ask } from "../../verify/wasm.js";
import { code } from "../verify/markdown.js";
import { Comment, LABEL } from "./comment.js";
import { type Deed, orNothing, type PullRequest } from "./pull-request.js";

/** It mirrors src/verify/ci/acceptance.rs. */
export interface Standing {
  isCleared: boolean;
  acceptedBy: [login: string, Deed][];
  pending: string[];
  passedOver: [login: string, Deed, cause: string][];
  showings: unknown[];
  lacksComment?: boolean;
}

const MAX_LABEL_CHARS = 160;

/** The part of a summary that says what a person has done, and must still do. */
export function wordsOn({ acceptedBy, pending, passedOver, lacksComment }: Standing): string[] {
  const accepted = acceptedBy.map(([login, deed]) => `${code(login)} (${deed})`).join(", ");
  if (pending.length === 0) return accepted ? ["", `The findings below were accepted by ${accepted}.`] : [];
  return [
    "",
    "### Needs a person",
    "",
    ...pending.map((it) => `- ${code(it.slice(0, MAX_LABEL_CHARS))}`),
    "",
    `To accept these, approve the pull request, or add the label ${code(LABEL)}. If you have done so before, approve again, or take the label off and add it again. It must be somebody with write access, other than the author.`,
    ...(lacksComment
      ? [
          "",
          "This job can't comment, so that holds for this commit only. After an approval, run this job again by hand.",
        ]
      : []),
    ...(accepted ? ["", `The other findings were accepted by ${accepted}.`] : []),
    ...passedOver.flatMap(([login, deed, cause]) => ["", `The ${deed} from ${code(login)} doesn't count: ${cause}.`]),
  ];
}

/** `proof` is missing if there is nothing to accept. `job` tells the checks of one pull request apart. */
export async function review(
  request: PullRequest,
  job: string,
  proof: Proof | undefined,
  markdownFor: (standing: Standing) => string,
): Promise<Standing> {
  const { api, pull, head, author, isOwn } = request;
  const acts = (proof && (await orNothing(request.acts(), "its label and reviews can't be read"))) ?? [];
  const comment = await orNothing(Comment.find(api, pull.number, job), "its comments can't be read");
  const facts = { proof, head, author, acts, nowMs: api.nowMs, showings: comment?.showings ?? [] };
  const standing = await ask<Standing>("standing", facts);
  if (comment === undefined || (!isOwn && comment.posted) || !(await request.isStillAtHead())) return standing;
  if (isOwn) {
    const writing = comment.write(markdownFor(standing), standing.showings).then(() => true);
    if (await orNothing(writing, "no comment was written, so the verdict is only in the job's summary"))
      return standing;
  }
  // With no comment, as for a fork, reviewers saw the findings in an earlier run's summary.
  if (acts.length === 0 || comment.posted) return { ...standing, lacksComment: true };
  const summaryAtMs = await orNothing(request.firstFailureAtMs(), "its earlier runs can't be read");
  return { ...(await ask<Standing>("standing", { ...facts, summaryAtMs })), lacksComment: true };
}
