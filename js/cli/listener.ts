// A Fetch API handler behind node:http.

import type { IncomingMessage, ServerResponse } from "node:http";

export type Handler = (request: Request) => Promise<Response>;

/** Answers one request, as if it had come to this origin. The request's signal aborts if its client goes. */
export async function relay(handle: Handler, origin: string, from: IncomingMessage, to: ServerResponse): Promise<void> {
  const { method, headers, url } = from;
  const gone = new AbortController();
  to.on("close", () => to.writableFinished || gone.abort());
  try {
    const init = { method, headers, signal: gone.signal, duplex: "half", body: method === "POST" ? from : undefined };
    const response = await handle(new Request(`${origin}${url}`, init as unknown as RequestInit));
    to.writeHead(response.status, [...(response.headers as unknown as Iterable<[string, string]>)].flat());
    to.end(await response.text());
    // A client that is still sending a refused body would otherwise never get to read the refusal.
    if (!from.complete) from.removeAllListeners("readable").resume();
  } catch {
    to.destroy();
  }
}
