// A server of the official SDK 2, which speaks 2026-07-28 as the two reference servers don't. With --http it prints its URL.

import { once } from "node:events";
import { createServer } from "node:http";
import { Readable } from "node:stream";
import { createMcpHandler, inputRequired, McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";

let payments = 0;
const said = (text) => ({ content: [{ type: "text", text }] });

function bank() {
  const server = new McpServer({ name: "bank", version: "1" });
  const inputSchema = z.object({ to: z.string().meta({ "x-mcp-header": "Payee" }) });
  server.registerTool("pay", { inputSchema }, ({ to }) => said(`paid ${to}, payment ${++payments}`));
  server.registerTool("confirm", { inputSchema }, ({ to }, { mcpReq }) => {
    if (mcpReq.inputResponses?.code)
      return said(`paid ${to} with ${mcpReq.inputResponses.code.content.code}, ${mcpReq.requestState()}`);
    const requestedSchema = { type: "object", properties: { code: { type: "string" } } };
    return inputRequired({
      inputRequests: { code: inputRequired.elicit({ message: "Code?", requestedSchema }) },
      requestState: "the bank's state",
    });
  });
  server.registerTool("crash", { inputSchema }, () => process.exit(7));
  return server;
}

if (process.argv.includes("--http")) {
  const handler = createMcpHandler(bank);
  const http = createServer(async (from, to) => {
    const { method, headers } = from;
    if (headers.authorization !== "Bearer placeholder") return to.writeHead(401).end();
    const response = await handler.fetch(
      new Request("http://127.0.0.1/", { method, headers, duplex: "half", body: method === "POST" ? from : undefined }),
    );
    to.writeHead(response.status, Object.fromEntries(response.headers));
    Readable.from(response.body ?? []).pipe(to);
  });
  await once(http.listen(0, "127.0.0.1"), "listening");
  console.log(`http://127.0.0.1:${http.address().port}/`);
} else {
  serveStdio(bank);
}
