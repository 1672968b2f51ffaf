import { parseArgs } from "node:util";
import { createApprovalGate } from "../../approval/gate/gate.js";
import { relay } from "../listener.js";
import { isUnder, newHome, OWN_HOST, readPort, serverOf, serveUntilStopped } from "../serving.js";
import { complain } from "../terminal.js";
import { DATABASE_FLAGS, DATABASE_HELP, openDatabase } from "./database.js";
import { readName } from "./names.js";
import { loadPolicies } from "./policy.js";

export const INBOX_HELP = `gatewright inbox --db FILE|URL [--as NAME] [--rules FILE] [--policy FILE.mjs] [--port N]
  Serves a page for answering a gate's asks, on 127.0.0.1, until it is interrupted. Whoever has its address can approve.
${DATABASE_HELP}
  --as NAME           who decides (default: your user name)
  --group NAME        a group that they are in, for an ask that names its approvers; may be repeated
  --policy FILE.mjs   your gate's policy, to run on each approval and edit
  --rules FILE        your gate's rules, likewise
  --port N            the port to listen on (default: any free one)`;

const text = { type: "string" } as const;

export async function inbox(args: string[]): Promise<number> {
  const { values } = parseArgs({
    args,
    options: {
      ...DATABASE_FLAGS,
      as: text,
      group: { type: "string", multiple: true },
      policy: text,
      rules: text,
      port: text,
    },
  });
  const [port, name, policy] = [readPort(values.port), readName(values.as), await loadPolicies(values)];
  const { createInboxHandler } = await import("../../inbox/index.js");
  const { store, close } = await openDatabase(values, true);
  const home = newHome();
  const handle = createInboxHandler({
    gate: createApprovalGate({ store, policy, onError: ({ message }) => complain(message) }),
    authenticate({ url }) {
      const { pathname } = new URL(url);
      return pathname.length === home.length && isUnder(home, pathname) && { approver: name, groups: values.group };
    },
  });
  const server = await serverOf((from, to) => {
    const { host = "" } = from.headers;
    return OWN_HOST.test(host) ? relay(handle, `http://${host}`, from, to) : to.writeHead(403).end();
  });
  await serveUntilStopped(server, port, "inbox", home).finally(close);
  return 0;
}
