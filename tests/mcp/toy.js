// A server that shows each call just as it came, which no SDK's server does.

import { createInterface } from "node:readline";

const TOOLS = ["query", "read_file", "delete_file", "flood"].map((name) => ({ name, inputSchema: { type: "object" } }));

/** The lines that answer one. A call's result has its line as text, and its arguments as they were written. */
export function* answersTo(line, target = "") {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined || method === undefined) return;
  const result = (json) => `{"jsonrpc":"2.0","id":${JSON.stringify(id)},"result":${json}}`;
  if (method === "initialize") {
    const serverInfo = { name: "toy", version: "1" };
    yield result(JSON.stringify({ protocolVersion: "2025-11-25", capabilities: { tools: {} }, serverInfo }));
  } else if (method === "tools/list") {
    // Its second page is behind an empty cursor.
    const page = params?.cursor === "" ? { tools: TOOLS.slice(2) } : { tools: TOOLS.slice(0, 2), nextCursor: "" };
    yield result(JSON.stringify(page));
  } else if (method === "tools/call") {
    const note = JSON.stringify({ jsonrpc: "2.0", method: "notifications/message", params: { data: "x".repeat(1e6) } });
    for (let count = 0; params.name === "flood" && count < params.arguments.megabytes; count++) yield note;
    const [, args = "{}"] = /"arguments":(.*)\}\}$/.exec(line) ?? [];
    const content = [{ type: "text", text: `ran ${target}${line}`.padEnd(params.arguments?.length ?? 0) }];
    yield result(`{"content":${JSON.stringify(content)},"isError":${Boolean(params.arguments?.fails)},"echo":${args}}`);
  } else {
    yield result("{}");
  }
}

if (process.argv[1] === import.meta.filename) {
  for await (const line of createInterface({ input: process.stdin })) {
    for (const answer of answersTo(line, process.env.TARGET)) {
      await new Promise((written) => process.stdout.write(`${answer}\n`, written));
      if (answer.length > 1e6) process.stderr.write("wrote a megabyte\n");
    }
  }
}
