import { accessSync, constants, readdirSync, statSync } from "node:fs";
import { open } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { basename, extname, join, resolve, sep } from "node:path";
import { pipeline } from "node:stream/promises";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { argumentError, messageOf } from "../errors.js";
import { READING_FLAGS, READING_HELP, readingOf } from "./audit/flags.js";
import { isUnder, LOOPBACK, newHome, OWN_HOST, readPort, serverOf, serveUntilStopped } from "./serving.js";

export const DASHBOARD_HELP = `gatewright dashboard [FILE] [options]
  Serves a page that audits a log in the browser, with FILE open if you name one, until it is interrupted.
  It listens on 127.0.0.1 only, and serves nothing but the page and FILE, to whoever has the address that it prints.
${READING_HELP}
  --port N            the port to listen on (default: any free one)`;

const MAX_FRAGMENT_CHARS = 100_000;
/** Only the printed address redirects. The page is at another, so that a reload keeps whatever it has gone on to. */
const PAGE = "index.html";

const CONTENT_TYPES: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".svg": "image/svg+xml",
};

const HEADERS = {
  "cache-control": "no-store",
  // The page has a policy of its own, but a worker's can only come in a header.
  "content-security-policy":
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'",
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
};

/** All that is served, by URL path. A request is only ever looked up here, never joined to a folder. */
type Routes = Map<string, { file: string; type?: string | undefined }>;

interface Site {
  routes: Routes;
  /** The path that all of it is under. */
  root: string;
  /** The query and fragment that open the log. */
  start: string;
}

function pageRoutes(): Routes {
  const folder = fileURLToPath(new URL("dashboard", import.meta.url));
  const routes: Routes = new Map();
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const file = join(folder, name);
    if (!statSync(file).isFile()) continue;
    const route = { file, type: CONTENT_TYPES[extname(name)] };
    routes.set(`/${name.replaceAll(sep, "/")}`, route);
    if (name === PAGE) routes.set("/", route);
  }
  return routes;
}

function requireLog(file: string): void {
  try {
    // The page fetches it again at each reload, which a pipe can't serve.
    if (file === "-" || !statSync(file).isFile()) throw new Error("it is not a regular file");
    accessSync(file, constants.R_OK);
  } catch (cause) {
    throw argumentError(`${file}: ${messageOf(cause)}`, TypeError, { cause });
  }
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  if (response.headersSent) response.destroy();
  else response.writeHead(status, { "content-type": "text/plain; charset=utf-8" }).end(`${reason}\n`);
}

async function send(request: IncomingMessage, response: ServerResponse, file: string, type?: string): Promise<void> {
  const handle = await open(file);
  try {
    const { size } = await handle.stat();
    response.writeHead(200, { "content-type": type ?? "application/octet-stream", "content-length": size });
    if (request.method === "HEAD" || size === 0) response.end();
    // A log may grow while it is sent, and the length has been promised.
    else await pipeline(handle.createReadStream({ end: size - 1, autoClose: false }), response);
  } finally {
    await handle.close();
  }
}

async function respond(request: IncomingMessage, response: ServerResponse, { routes, root, start }: Site) {
  for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
  if (!OWN_HOST.test(request.headers.host ?? "")) return refuse(response, 403, `open this page at ${LOOPBACK}`);
  if (request.method !== "GET" && request.method !== "HEAD") {
    return refuse(response.setHeader("allow", "GET, HEAD"), 405, "only GET and HEAD are served");
  }
  const { url = "" } = request;
  if (!isUnder(root, url)) {
    return refuse(response, 403, "open the whole address that gatewright dashboard printed; it is new at each start");
  }
  if (url === root && start !== "") return void response.writeHead(302, { location: root + PAGE + start }).end();
  const route = routes.get(decodeURIComponent(url.slice(root.length - 1).split("?")[0] ?? ""));
  return route ? send(request, response, route.file, route.type) : refuse(response, 404, "not found");
}

/** The page keeps its options in its address, as `www/src/state/subject.ts` reads them. */
function fragmentFor(flags: { at: string; vocabulary?: string }): string {
  const { at, vocabulary } = readingOf(flags);
  const words = flags.vocabulary && { words: JSON.stringify(vocabulary), wordsFile: basename(flags.vocabulary) };
  const fragment = String(new URLSearchParams({ ...(at !== "gate" && { at }), ...words }));
  if (fragment.length <= MAX_FRAGMENT_CHARS) return fragment;
  throw argumentError(`${flags.vocabulary}: it is too large for the page, which keeps it in its address`);
}

export async function dashboard(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { ...READING_FLAGS, port: { type: "string" } },
  });
  const [file, ...others] = positionals;
  if (others.length > 0) throw argumentError("dashboard takes one FILE at most");
  const port = readPort(values.port);
  const routes = pageRoutes();
  let start = "";
  if (file !== undefined) {
    requireLog(file);
    // It gets no content type, so a log named x.html is never run as a page.
    routes.set(`/log/${basename(file)}`, { file: resolve(file) });
    // Encoded once as a path, and again as a query's value.
    start = `?log=log/${encodeURIComponent(encodeURIComponent(basename(file)))}`;
  }
  const fragment = fragmentFor(values);
  if (fragment !== "") start += `#/overview?${fragment}`;
  // The page alone is no secret.
  const root = start === "" ? "/" : newHome();
  const server = await serverOf((request, response) => {
    respond(request, response, { routes, root, start }).catch(() => refuse(response, 404, "not found"));
  });
  await serveUntilStopped(server, port, "dashboard", root);
  return 0;
}
