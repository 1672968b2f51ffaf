import { Console } from "node:console";
import { once } from "node:events";
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { digestArgs } from "../../approval/gate/call.js";
import { argumentError, wrongArgument } from "../../errors.js";
import { DATABASE_FLAGS, DATABASE_HELP, openDatabase, ownName } from "../approvals/database.js";
import { loadPolicy } from "../approvals/policy.js";
import { milliseconds } from "../flags.js";
import { stopOnSignals } from "../signals.js";
import { complain } from "../terminal.js";
import { Calls } from "./calls.js";
import { Relay } from "./relay.js";
import { policyOf } from "./rules.js";
import { connectUrl, overStreams, startCommand } from "./upstream.js";

export const MCP_HELP = `gatewright mcp --db FILE|URL [OPTION...] -- SERVER... | --url URL
  An MCP server on standard input and output, which puts another server's tools behind an approval gate.
  Deny beats ask, and ask beats allow. A tool that nothing matches is asked. Answer with inbox or approvals.
${DATABASE_HELP}
  --allow GLOB, --ask GLOB, --deny GLOB
                      tools, by name; each may be repeated
  --policy FILE.mjs   a module that exports a policy function
  --trust-hints       allow an unmatched tool that the server says is read-only
  --wait TIME         how long a request waits for its approval (default: 50s)
  --no-elicit         don't ask whoever sits at the client
  --name NAME         what approvers see as the server (default: from its command or URL)
  --url URL           a streamable HTTP server, in place of a command
  --header "K: V"     a header to send to it; may be repeated`;

const [text, texts, flag] = [{ type: "string" }, { type: "string", multiple: true }, { type: "boolean" }] as const;
const FLAGS = {
  ...DATABASE_FLAGS,
  ...{ allow: texts, ask: texts, deny: texts, policy: text, "trust-hints": flag },
  ...{ wait: text, "no-elicit": flag, name: text, url: text, header: texts },
} as const;

function readUrl(given: string): URL {
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (url && /^https?:$/.test(url.protocol)) return url;
  throw wrongArgument("--url", "an http or https URL", given);
}

function readHeader(header: string): [string, string] {
  const [, name, value] = /^([\w-]+):\s*(.*)$/.exec(header) ?? [];
  if (name !== undefined && value !== undefined) return [name, value];
  throw argumentError('--header must look like "Name: value"');
}

/** Its first words only, since a later one may be a secret. */
function labelOf([program = "", ...rest]: string[]): string {
  const isLauncher = /^(npx|pnpx|bunx|uvx|node|python3?)(\.\w+)?$/.test(basename(program));
  return basename((isLauncher && rest.find((word) => !word.startsWith("-"))) || program).slice(0, 100);
}

export async function mcp(args: string[]): Promise<number> {
  const split = args.includes("--") ? args.indexOf("--") : args.length;
  const { values, positionals } = parseArgs({ args: args.slice(0, split), allowPositionals: true, options: FLAGS });
  const [command, url] = [args.slice(split + 1), values.url === undefined ? undefined : readUrl(values.url)];
  if (positionals.length > 0 || command.length > 0 === (url !== undefined)) {
    throw argumentError("name one server: its command after --, or its --url");
  }
  const headers = Object.fromEntries((values.header ?? []).map(readHeader));
  const waitMs = /^0[a-z]*$/.test(values.wait ?? "") ? 0 : milliseconds(values.wait ?? "50s", "--wait");
  // Standard output is the protocol's, whatever a policy prints.
  globalThis.console = new Console(process.stderr) as typeof console;
  const { allow = [], ask = [], deny = [] } = values;
  const policy = policyOf({ allow, ask, deny }, await loadPolicy(values.policy));
  const [sdk, database, stop] = [await import("../vendor/mcp.js"), await openDatabase(values, true), stopOnSignals()];

  const relay = new Relay();
  const calls = new Calls(relay, {
    ...{
      store: database.store,
      policy,
      waitMs,
      isHttp: url !== undefined,
      trustsHints: values["trust-hints"] === true,
    },
    label: values.name ?? url?.host ?? labelOf(command),
    // A relative path in a command means something else in each folder.
    serverKey: digestArgs([values.name ?? null, url ? [url.href, headers] : [process.cwd(), command]]) as string,
    sitter: values["no-elicit"] ? undefined : ownName(),
  });
  try {
    const server = await (url
      ? connectUrl(sdk, url, headers, relay.hearServer)
      : startCommand(sdk, command, relay.hearServer));
    relay.server = server;
    const client = await overStreams(sdk, process.stdin, process.stdout, relay.hearClient);
    relay.toClient = client.send;
    const stopped = stop.aborted || once(stop, "abort");
    const loss = await Promise.race([server.ended, Promise.race([client.closed, stopped]).then(() => undefined)]);
    if (loss) complain(loss);
    await Promise.all([relay.end(loss ?? "the client has gone"), calls.end(), server.close()]);
    return loss ? 1 : 0;
  } finally {
    await database.close();
    // A policy may hold timers or connections of its own.
    process.stdout.write("", () => setTimeout(() => process.exit(), 50).unref());
    process.stdin.destroy();
  }
}
