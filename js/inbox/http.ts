// Reading a request and writing a response, for the inbox and the server.

import { argumentError, type CodedError, codedError, messageOf } from "../errors.js";
import { exactJson, parseExact } from "../exact-json.js";
import { HTML, SCRIPT_HASH } from "./page.js";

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

const STATUSES: Record<string, number> = {
  invalid_argument: 400,
  unauthenticated: 401,
  forbidden: 403,
  not_an_approver: 403,
  self_approval: 403,
  unknown_ask: 404,
  unknown_route: 404,
  args_changed: 409,
  too_large: 413,
  too_many_requests: 429,
  store_unsupported: 501,
  gate_unreachable: 503,
};

export function respond(status: number, type: string, body: string | null): Response {
  return new Response(body, { status, headers: { ...HEADERS, "content-type": `${type}; charset=utf-8` } });
}

export const json = (value: unknown, status = 200): Response => respond(status, "application/json", exactJson(value));

export const page = ({ method }: Request): Response => respond(200, "text/html", method === "HEAD" ? null : HTML);

export const statusOf = (error: unknown): number => STATUSES[(Object(error) as CodedError).code] ?? 500;

export function failure(error: unknown, more?: object): Response {
  return json({ code: (Object(error) as CodedError).code, message: messageOf(error), ...more }, statusOf(error));
}

/** Another site can't add a header without leave. In case the host grants that to all, the browser's own word counts too. */
export function isFromOwnPage({ headers, url }: Request): boolean {
  const [site, origin] = [headers.get("sec-fetch-site"), headers.get("origin")];
  const hosts = [new URL(url).host, headers.get("host"), headers.get("x-forwarded-host")];
  const isOwnOrigin = origin === null || hosts.includes(origin.replace(/^https?:\/\//, ""));
  return headers.has("x-gatewright-inbox") && (site === null ? isOwnOrigin : site === "same-origin");
}

export async function bodyOf({ body }: Request, mostBytes: number): Promise<unknown> {
  const [reader, decoder] = [body?.getReader(), new TextDecoder()];
  let [text, bytes] = ["", 0];
  try {
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      bytes += part.value.length;
      if (bytes > mostBytes) break;
      text += decoder.decode(part.value, { stream: true });
    }
    if (bytes <= mostBytes) return parseExact(text + decoder.decode());
  } catch (cause) {
    throw argumentError(`the body must be JSON: ${messageOf(cause)}`);
  }
  throw codedError("too_large", `the body is over ${mostBytes} bytes`);
}
