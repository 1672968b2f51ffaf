import type { IncomingMessage, ServerResponse } from "node:http";
import { parseArgs } from "node:util";
import { createApprovalGate } from "../../approval/gate/gate.js";
import { isUnder, newHome, OWN_HOST, readPort, serverOf, serveUntilStopped } from "../serving.js";
import { complain } from "../terminal.js";
import { DATABASE_FLAGS, DATABASE_HELP, openDatabase } from "./database.js";
import { readName } from "./names.js";
import { loadPolicies } from "./policy.js";

export const INBOX_HELP = `gatewright inbox --db FILE|URL [--as NAME] [--rules FILE] [--policy FILE.mjs] [--port N]
  Serves a page for answering a gate's asks, on 127.0.0.1, until it is interrupted. Whoever has its address can approve.
${DATABASE_HELP}
  --as NAME           who decides (default: your user name)
  --policy FILE.mjs   your gate's policy, to run on each approval and edit
  --rules FILE        your gate's rules, likewise
  --port N            the port to listen on (default: any free one)`;

const text = { type: "string" } as const;

async function relay(
  handle: (request: Request) => Promise<Response>,
  from: IncomingMessage,
  to: ServerResponse,
): Promise<void> {
  const { method, headers, url } = from;
  if (!OWN_HOST.test(headers.host ?? "")) return void to.writeHead(403).end();
  const init = { method, headers, duplex: "half", body: method === "POST" ? from : undefined };
  const response = await handle(new Request(`http://${headers.host}${url}`, init as unknown as RequestInit));
  to.writeHead(response.status, Object.fromEntries(response.headers as unknown as Iterable<[string, string]>)).end(
    await response.text(),
  );
}

export async function inbox(args: string[]): Promise<number> {
  const { values } = parseArgs({
    args,
    options: { ...DATABASE_FLAGS, as: text, policy: text, rules: text, port: text },
  });
  const [port, name, policy] = [readPort(values.port), readName(values.as), await loadPolicies(values)];
  const { createInboxHandler } = await import("../../inbox/index.js");
  const { store, close } = await openDatabase(values, true);
  const home = newHome();
  const handle = createInboxHandler({
    gate: createApprovalGate({ store, policy, onError: ({ message }) => complain(message) }),
    authenticate({ url }) {
      const { pathname } = new URL(url);
      return pathname.length === home.length && isUnder(home, pathname) && name;
    },
  });
  const server = await serverOf((request, response) =>
    relay(handle, request, response).catch(() => response.destroy()),
  );
  await serveUntilStopped(server, port, "inbox", home).finally(close);
  return 0;
}
