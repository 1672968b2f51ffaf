// A check's one comment. Its first line is hidden, and keeps what it has shown.

import { createHash } from "node:crypto";
import type { Api } from "./api.js";

export const LABEL = "gatewright-accept";

const VERSION = 1;
/** GitHub refuses a longer comment. */
const MAX_CHARS = 65_000;
const CUT = "\n\n… The job's summary has the rest.";

/** Only GraphQL says who has edited a comment, and whose a job's token is. */
const HANDS = `query($ids: [ID!]!) {
  viewer { login }
  nodes(ids: $ids) { ... on IssueComment { author { login } editor { login } } }
}`;

type Person = { login: string } | null;

interface Posted {
  id: number;
  node_id: string;
  body?: string;
}

/** GraphQL leaves the suffix off a bot's name, except the viewer's. */
const isSame = (one: Person, other: Person): boolean =>
  one?.login.replace(/\[bot\]$/, "") === other?.login.replace(/\[bot\]$/, "");

function showingsIn(body: string, mark: string): unknown[] {
  const { v, showings } = JSON.parse(body.slice(mark.length, body.indexOf(" -->")));
  return v === VERSION ? showings : [];
}

export class Comment {
  private constructor(
    readonly api: Api,
    readonly number: number,
    readonly mark: string,
    readonly posted: Posted | undefined,
    /** For the core. There are none if somebody else has edited it. */
    readonly showings: unknown[],
  ) {}

  /** `job` tells the checks of one pull request apart. */
  static async find(api: Api, number: number, job: string): Promise<Comment> {
    const mark = `<!-- gatewright ${createHash("sha256").update(job).digest("hex").slice(0, 8)} `;
    const marked = (await api.list<Posted>(`issues/${number}/comments`))
      .filter((it) => it.body?.startsWith(mark))
      .slice(0, 100);
    if (marked.length === 0) return new Comment(api, number, mark, undefined, []);
    type Hands = { viewer: Person; nodes: { author: Person; editor: Person }[] };
    const { viewer, nodes } = await api.query<Hands>(HANDS, { ids: marked.map((it) => it.node_id) });
    const index = nodes.findIndex((it) => isSame(it.author, viewer));
    const [posted, editor] = [marked[index], nodes[index]?.editor];
    const isOurs = posted !== undefined && (!editor || isSame(editor, viewer));
    return new Comment(api, number, mark, posted, isOurs ? showingsIn(posted.body ?? "", mark) : []);
  }

  async write(markdown: string, showings: unknown[]): Promise<void> {
    const whole = `${this.mark}${JSON.stringify({ v: VERSION, showings })} -->\n${markdown}`;
    const body = whole.length > MAX_CHARS ? whole.slice(0, MAX_CHARS).toWellFormed() + CUT : whole;
    if (this.posted === undefined) await this.api.call("POST", `issues/${this.number}/comments`, { body });
    else if (this.posted.body !== body) await this.api.call("PATCH", `issues/comments/${this.posted.id}`, { body });
  }
}
