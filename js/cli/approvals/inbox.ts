import type { Server } from "node:http";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { createApprovalGate } from "../../approval/gate/gate.js";
import { type CodedError, codedError } from "../../errors.js";
import { relay } from "../listener.js";
import { announceUntilStopped, listen, newHome, OWN_HOST, readPort, serverOf } from "../serving.js";
import { complain } from "../terminal.js";
import { DATABASE_FLAGS, DATABASE_HELP, type Database, openDatabase } from "./database.js";
import { Addresses } from "./inbox-addresses.js";
import { readName } from "./names.js";
import { loadPolicies } from "./policy.js";

export const INBOX_HELP = `gatewright inbox --db FILE|URL [--as NAME] [--rules FILE] [--policy FILE.mjs] [--port N]
  Serves a page for answering a gate's asks, on 127.0.0.1, until it is interrupted. Whoever has its address can approve.
${DATABASE_HELP}
  --create            makes the store if it doesn't exist yet
  --as NAME           who decides (default: your user name)
  --group NAME        a group that they are in, for an ask that names its approvers; may be repeated
  --policy FILE.mjs   your gate's policy, to run on each approval and edit
  --rules FILE        your gate's rules, likewise
  --port N            the port to listen on (default: the last one if it is free, or else any)
  --fresh             ends the addresses that this inbox printed before, which otherwise still work`;

const text = { type: "string" } as const;
const flag = { type: "boolean" } as const;
const FLAGS = {
  ...DATABASE_FLAGS,
  create: flag,
  as: text,
  group: { type: "string", multiple: true },
  policy: text,
  rules: text,
  port: text,
  fresh: flag,
} as const;

const HOW_TO_CREATE = "If the name is right and the store is new, start the proxy or your gate first, or add --create.";
const WRONG_ADDRESS = "This is not the inbox's address. Open the one that `gatewright inbox` printed.";

/** A store under a mistyped name would only ever say that nothing is waiting, so none is made unasked. */
function openStore(flags: Parameters<typeof openDatabase>[0], creates: boolean): Promise<Database> {
  return openDatabase(flags, creates).catch((cause: CodedError) => {
    if (creates || cause.code !== "store_failed" || Object(cause.cause).code === "unsupported_platform") throw cause;
    throw codedError("store_failed", `${cause.message}. ${HOW_TO_CREATE}`, { cause });
  });
}

/** An open page looks for the inbox on the port that it last had. */
function listenAgain(server: Server, lastPort: number | undefined): Promise<number> {
  return listen(server, lastPort ?? 0).catch(() => listen(server, 0));
}

export async function inbox(args: string[]): Promise<number> {
  const { values } = parseArgs({ args, options: FLAGS });
  const [port, name, policy] = [readPort(values.port), readName(values.as), await loadPolicies(values)];
  const { createInboxHandler } = await import("../../inbox/index.js");
  const { store, address, isRemote, close } = await openStore(values, values.create === true);
  const identity = [isRemote ? address : resolve(address), values.table, name, values.group];
  const addresses = new Addresses(identity, values.fresh === true);
  const handle = createInboxHandler({
    gate: createApprovalGate({ store, policy, onError: ({ message }) => complain(message) }),
    authenticate({ url }) {
      if (addresses.admits(new URL(url).pathname)) return { approver: name, groups: values.group };
      return new Response(WRONG_ADDRESS, { status: 401 });
    },
  });
  const server = await serverOf((from, to) => {
    const { host = "" } = from.headers;
    return OWN_HOST.test(host) ? relay(handle, `http://${host}`, from, to) : to.writeHead(403).end();
  });
  try {
    const bound = await (values.port === undefined ? listenAgain(server, addresses.lastPort) : listen(server, port));
    const home = newHome();
    addresses.add(bound, home);
    await announceUntilStopped(server, bound, "inbox", home);
  } finally {
    await close();
  }
  return 0;
}
