// The toy server over streamable HTTP.

import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { answersTo } from "./toy.js";

export async function listen(t, server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return `127.0.0.1:${server.address().port}`;
}

/** `intercept` may answer a request itself, and then gives something true. */
export async function serveToy(t, { streams = false, intercept = () => false } = {}) {
  const [sessions, heard] = [new Set(), []];
  let written = 0;
  const server = createServer(async (request, response) => {
    const line = await text(request);
    const { method } = JSON.parse(line || "{}");
    heard.push({ method, url: request.url, headers: request.headers });
    if (await intercept({ method, line, request, response })) return;
    if (request.method !== "POST") return response.writeHead(405).end();
    const session = method === "initialize" ? crypto.randomUUID() : request.headers["mcp-session-id"];
    if (method === "initialize") sessions.add(session);
    if (!sessions.has(session)) return response.writeHead(404).end();
    if (method.startsWith("notifications/")) return response.writeHead(202).end();
    const type = streams ? "text/event-stream" : "application/json";
    response.writeHead(200, { "content-type": type, "mcp-session-id": session });
    for (const answer of answersTo(line)) {
      await new Promise((done) => response.write(streams ? `data: ${answer}\n\n` : answer, done));
      written += Number(answer.length > 1e6);
    }
    response.end();
  });
  const host = await listen(t, server);
  return {
    host,
    heard,
    flags: ["--url", `http://${host}/mcp`],
    forget: () => sessions.clear(),
    written: () => written,
  };
}
