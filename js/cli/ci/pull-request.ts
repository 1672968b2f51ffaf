// A pull request on GitHub, read as it is now: a job that is run again gets its first payload.

import { messageOf } from "../../errors.js";
import { ask } from "../../verify/wasm.js";
import { complain } from "../terminal.js";
import type { Api } from "./api.js";
import { LABEL } from "./comment.js";

type User = { login: string; type?: string } | null;

interface Pull {
  number: number;
  title: string;
  user: User;
  head: { sha: string };
  merge_commit_sha?: string | null;
}

export interface Payload {
  pull_request?: Pull;
  merge_group?: { head_ref: string };
  after?: string;
}

interface IssueEvent {
  event: string;
  actor: User;
  created_at: string;
  label?: { name: string };
  rename?: { from: string };
}

interface Review {
  user: User;
  state: string;
  submitted_at?: string;
  commit_id: string | null;
}

interface Run {
  id: number;
  name?: string | null;
  conclusion: string | null;
  run_attempt?: number;
  updated_at: string;
}

export type Deed = "label" | "approval" | "withdrawal";

const DEEDS: Record<string, Deed> = { APPROVED: "approval", CHANGES_REQUESTED: "withdrawal", DISMISSED: "withdrawal" };

/** The verdict stands without the API, so a failure is only named. */
export function orNothing<T>(work: Promise<T>, what: string): Promise<T | undefined> {
  return work.catch((error: unknown) => void complain(`${what}: ${messageOf(error)}`));
}

async function numberOf(api: Api, { pull_request, merge_group, after }: Payload): Promise<number | undefined> {
  if (pull_request) return pull_request.number;
  if (merge_group) return Number(/\/pr-(\d+)-\w+$/.exec(merge_group.head_ref)?.[1]) || undefined;
  if (after === undefined) return undefined;
  const pulls = await orNothing(api.list<Pull>(`commits/${after}/pulls`), "no pull request was found for this push");
  return pulls?.find((it) => it.merge_commit_sha === after)?.number;
}

export class PullRequest {
  private constructor(
    readonly api: Api,
    readonly pull: Pull,
    /** The head that this job is about, which a later push may have replaced. */
    readonly head: string,
    /** Whether this job is the pull request's own, and not a merge queue's or that of the push which merged it. */
    readonly isOwn: boolean,
  ) {}

  static async of(api: Api, payload: Payload): Promise<PullRequest | undefined> {
    const number = await numberOf(api, payload);
    const read =
      number === undefined
        ? undefined
        : await orNothing(api.call<Pull>("GET", `pulls/${number}`), "the pull request can't be read");
    const pull = read ?? payload.pull_request;
    return (
      pull && new PullRequest(api, pull, (payload.pull_request ?? pull).head.sha, payload.pull_request !== undefined)
    );
  }

  get author(): string {
    return this.pull.user?.login ?? "";
  }

  /** It asks again, since a push may have come while the tests ran. */
  async isStillAtHead(): Promise<boolean> {
    const now = await orNothing(
      this.api.call<Pull>("GET", `pulls/${this.pull.number}`),
      "the pull request can't be read",
    );
    return (now ?? this.pull).head.sha === this.head;
  }

  #events(): Promise<IssueEvent[]> {
    return this.api.list(`issues/${this.pull.number}/events`);
  }

  /** Who claims, by the title, that the change is a refactoring. */
  async claimant(): Promise<string | undefined> {
    const title = { text: this.pull.title ?? "", author: this.author, renamings: [] };
    if ((await ask("claimant", title)) === null) return undefined;
    const events = await orNothing(this.#events(), "who wrote the title can't be learnt");
    if (events === undefined) return "somebody";
    const renamings = events.flatMap((it) =>
      it.rename ? [{ login: it.actor?.login ?? "somebody", from: it.rename.from }] : [],
    );
    return ask("claimant", { ...title, renamings });
  }

  async #mayWrite(login: string): Promise<boolean> {
    const asking = this.api.call<{ permission: string }>(
      "GET",
      `collaborators/${encodeURIComponent(login)}/permission`,
    );
    return ["admin", "write"].includes(
      (await orNothing(asking, `${login}'s access can't be learnt`))?.permission ?? "",
    );
  }

  /** The label and the reviews, as the core's `Act`s. */
  async acts(): Promise<object[]> {
    const [events, reviews] = await Promise.all([
      this.#events(),
      this.api.list<Review>(`pulls/${this.pull.number}/reviews`),
    ]);
    const last = events.findLast((it) => it.label?.name.toLowerCase() === LABEL);
    const labels =
      last?.event === "labeled" ? [{ user: last.actor, deed: "label", at: last.created_at, commit: null }] : [];
    const verdicts = reviews.map((it) => ({
      user: it.user,
      deed: DEEDS[it.state],
      at: it.submitted_at,
      commit: it.commit_id ?? "",
    }));
    const access = new Map<string, boolean>();
    const acts: object[] = [];
    for (const { user, deed, at, commit } of [...labels, ...verdicts]) {
      if (!user || !deed || !at) continue;
      const [{ login }, isBot] = [user, user.type === "Bot"];
      if (!isBot && deed !== "withdrawal" && !access.has(login)) access.set(login, await this.#mayWrite(login));
      acts.push({ login, isBot, mayWrite: access.get(login) ?? false, deed, atMs: Date.parse(at), commit });
    }
    return acts;
  }

  /** When a run of this workflow for this head first failed, and so showed its findings in a summary. */
  async firstFailureAtMs(): Promise<number | undefined> {
    const { workflow_runs } = await this.api.call<{ workflow_runs: Run[] }>(
      "GET",
      `actions/runs?head_sha=${this.head}&per_page=100`,
    );
    const runs = workflow_runs.filter((it) => it.name === process.env.GITHUB_WORKFLOW);
    const repeated = runs.filter((it) => (it.run_attempt ?? 1) > 1);
    const firsts = await Promise.all(
      repeated.map((it) => this.api.call<Run>("GET", `actions/runs/${it.id}/attempts/1`)),
    );
    const times = [...runs, ...firsts]
      .filter((it) => it.conclusion === "failure")
      .map((it) => Date.parse(it.updated_at));
    return times.length > 0 ? Math.min(...times) : undefined;
  }
}
