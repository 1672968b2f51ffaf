// node server.js [PORT]: GET /asks lists what is waiting, and POST /asks/ID with { allow, note } decides it.

import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { gate } from "./gate.js";

/** A stand-in for your own sign-in. Whoever this names can approve. */
const signedInName = (request) => request.headers["x-user"];

async function route(request) {
  if (request.method === "GET") return gate.pending({ limit: 50 });
  const { allow, note } = await json(request);
  const id = request.url.split("/").at(-1);
  return gate.decide(id, { decidedBy: "person", approver: signedInName(request), allow, note });
}

const server = createServer(async (request, response) => {
  try {
    if (!signedInName(request)) response.writeHead(401).end();
    else response.end(JSON.stringify(await route(request)));
  } catch ({ code, message }) {
    response.writeHead(code === "store_failed" ? 503 : 400).end(JSON.stringify({ code, message }));
  }
});
server.listen(process.argv[2] ?? 3000, "127.0.0.1", () =>
  console.log(`http://127.0.0.1:${server.address().port}/asks`),
);
