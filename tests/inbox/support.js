import { once } from "node:events";
import { createServer } from "node:http";
import { createInboxHandler } from "gatewright/inbox";
import { watchedGate } from "../support/approvals.js";

/** A gate's inbox under a path of a host whose sign-in is the query's `as`. While `state.isDown`, it drops each request. */
export async function serveInbox(t, options) {
  const [watched, state] = [watchedGate({ keepArgs: true, ...options }), { isDown: false }];
  const handle = createInboxHandler({
    gate: watched.gate,
    authenticate: ({ url }) => new URL(url).searchParams.get("as"),
  });
  const server = createServer(async (from, to) => {
    if (state.isDown) return to.destroy();
    const { method, headers } = from;
    const response = await handle(
      new Request(`http://${headers.host}${from.url}`, {
        method,
        headers,
        duplex: "half",
        body: method === "POST" ? from : undefined,
      }),
    );
    to.writeHead(response.status, Object.fromEntries(response.headers)).end(await response.text());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return { ...watched, state, urlOf: (name) => `http://127.0.0.1:${server.address().port}/admin/inbox?as=${name}` };
}
