// The inbox as a Fetch API handler. The page and its data share one URL, so it can be mounted at any path.

import { type ApprovalGate, withoutSecrets } from "gatewright";
import { type Awaitable, callback, isObject, members, settings } from "../arguments.js";
import { act, readInbox } from "./api.js";
import { bodyOf, failure, isFromOwnPage, json, page, respond } from "./http.js";
import type { InboxApprover } from "./wire.js";

export type { InboxApprover };

/** What an inbox needs. */
export interface InboxOptions {
  /** Its policy sees each approval and edit. */
  gate: ApprovalGate;
  /**
   * Gives the name of the approver who sent a request, which goes on the record, or that name with their groups. Give
   * nothing to turn them away, or a `Response` to send instead, such as a redirect to your sign-in.
   */
  authenticate(request: Request): Awaitable<string | InboxApprover | Response | null | undefined | false>;
}

const MAX_BODY_BYTES = 64 * 1024 * 1024;

function readGate(gate: unknown, name: string): ApprovalGate {
  members(gate, name, { pending: callback, history: callback, get: callback, decide: callback, revoke: callback });
  return gate as ApprovalGate;
}

function approverIn(answer: unknown): InboxApprover | undefined {
  const { approver, groups, provenBy } = (isObject(answer) ? answer : { approver: answer }) as Partial<InboxApprover>;
  return typeof approver === "string" && approver.trim() !== "" ? { approver, groups, provenBy } : undefined;
}

/** Makes the handler of one URL, for both GET and POST, that serves a gate's approvers their inbox. */
export function createInboxHandler(options: InboxOptions): (request: Request) => Promise<Response> {
  const { gate, authenticate } = settings(options, "options", {
    gate: readGate,
    authenticate: callback<InboxOptions["authenticate"]>,
  });
  const inbox = { gate, mask: withoutSecrets };

  return async (request) => {
    const [{ method }, query] = [request, new URL(request.url).searchParams];
    if (!["GET", "HEAD", "POST"].includes(method)) return json({ message: "only GET and POST are served" }, 405);
    const isForPage = method !== "POST" && !query.has("inbox");
    if (!isForPage && !isFromOwnPage(request)) return json({ message: "only the inbox's own page may ask this" }, 403);
    const answer = await authenticate(request);
    if (answer instanceof Response) return answer;
    const who = approverIn(answer);
    if (who === undefined) return respond(401, "text/plain", "You are not signed in to this inbox.");
    if (isForPage) return page(request);
    try {
      if (method === "POST") return json(await act(inbox, who, await bodyOf(request, MAX_BODY_BYTES)));
      return json(await readInbox(inbox, who, query));
    } catch (error) {
      return failure(error);
    }
  };
}
