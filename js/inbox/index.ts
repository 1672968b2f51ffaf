// The inbox as a Fetch API handler. The page and its data share one URL, so it can be mounted at any path.

import type { ApprovalGate } from "gatewright";
import { type Awaitable, callback, members, settings } from "../arguments.js";
import { argumentError, type CodedError, messageOf } from "../errors.js";
import { exactJson, parseExact } from "../exact-json.js";
import { act, listAsks, searchCalls, showCall } from "./api.js";
import { HTML, SCRIPT_HASH } from "./page.js";

/** What an inbox needs. */
export interface InboxOptions {
  /** Its policy sees each approval and edit. */
  gate: ApprovalGate;
  /**
   * Gives the name of the approver who sent a request, which goes on the record. Give nothing to turn them away, or a
   * `Response` to send instead, such as a redirect to your sign-in.
   */
  authenticate(request: Request): Awaitable<string | Response | null | undefined | false>;
}

const POLICY = `default-src 'none'; script-src '${SCRIPT_HASH}'; style-src 'unsafe-inline'; img-src data:; connect-src 'self'`;
const HEADERS = {
  "cache-control": "no-store",
  "content-security-policy": `${POLICY}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`,
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
  "x-frame-options": "DENY",
};

const MAX_BODY_BYTES = 64 * 1024 * 1024;
const STATUSES: Record<string, number> = {
  invalid_argument: 400,
  self_approval: 403,
  unknown_ask: 404,
  args_changed: 409,
  store_unsupported: 501,
};

function respond(status: number, type: string, body: string | null): Response {
  return new Response(body, { status, headers: { ...HEADERS, "content-type": `${type}; charset=utf-8` } });
}

const json = (value: unknown, status = 200): Response => respond(status, "application/json", exactJson(value));

/** Another site can't add a header without leave. In case the host grants that to all, the browser's own word counts too. */
function isFromOwnPage({ headers, url }: Request): boolean {
  const [site, origin] = [headers.get("sec-fetch-site"), headers.get("origin")];
  const hosts = [new URL(url).host, headers.get("host"), headers.get("x-forwarded-host")];
  const isOwnOrigin = origin === null || hosts.includes(origin.replace(/^https?:\/\//, ""));
  return headers.has("x-gatewright-inbox") && (site === null ? isOwnOrigin : site === "same-origin");
}

async function bodyOf({ body }: Request): Promise<unknown> {
  let bytes = 0;
  const transform = (chunk: Uint8Array, controller: TransformStreamDefaultController): void => {
    bytes += chunk.length;
    if (bytes > MAX_BODY_BYTES) throw new Error("it is over 64 MiB");
    controller.enqueue(chunk);
  };
  return new Response(body?.pipeThrough(new TransformStream({ transform })))
    .text()
    .then(parseExact)
    .catch((cause: unknown) => {
      throw argumentError(`the decision must be JSON: ${messageOf(cause)}`);
    });
}

function readGate(gate: unknown, name: string): ApprovalGate {
  members(gate, name, { pending: callback, history: callback, get: callback, decide: callback, revoke: callback });
  return gate as ApprovalGate;
}

/** Makes the handler of one URL, for both GET and POST, that serves a gate's approvers their inbox. */
export function createInboxHandler(options: InboxOptions): (request: Request) => Promise<Response> {
  const { gate, authenticate } = settings(options, "options", {
    gate: readGate,
    authenticate: callback<InboxOptions["authenticate"]>,
  });

  async function answer(request: Request, query: URLSearchParams, approver: string): Promise<unknown> {
    const wanted = query.get("inbox");
    if (request.method === "POST") return act(gate, approver, await bodyOf(request));
    if (wanted === "call") return showCall(gate, query);
    return { ...(await (wanted === "asks" ? listAsks : searchCalls)(gate, query)), approver, now: Date.now() };
  }

  return async (request) => {
    const [{ method }, query] = [request, new URL(request.url).searchParams];
    if (!["GET", "HEAD", "POST"].includes(method)) return json({ message: "only GET and POST are served" }, 405);
    const isForPage = method !== "POST" && !query.has("inbox");
    if (!isForPage && !isFromOwnPage(request)) return json({ message: "only the inbox's own page may ask this" }, 403);
    const approver = await authenticate(request);
    if (approver instanceof Response) return approver;
    if (typeof approver !== "string" || approver.trim() === "")
      return respond(401, "text/plain", "You are not signed in to this inbox.");
    if (isForPage) return respond(200, "text/html", method === "HEAD" ? null : HTML);
    try {
      return json(await answer(request, query, approver));
    } catch (error) {
      const { code } = Object(error) as CodedError;
      return json({ code, message: messageOf(error) }, STATUSES[code] ?? 500);
    }
  };
}
