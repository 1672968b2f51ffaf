import { Console } from "node:console";
import { once } from "node:events";
import { parseArgs } from "node:util";
import { argumentError, messageOf } from "../../errors.js";
import { GATE_HELP, refuseBesideGate } from "../approvals/connection.js";
import { DATABASE_FLAGS, DATABASE_HELP, openDatabase } from "../approvals/database.js";
import { readName } from "../approvals/names.js";
import { loadPolicy, loadRules } from "../approvals/policy.js";
import { openRemoteDesk } from "../approvals/remote.js";
import { milliseconds, timeOrZero } from "../flags.js";
import { stopOnSignals } from "../signals.js";
import { complain } from "../terminal.js";
import { Calls } from "./calls.js";
import { Client } from "./client.js";
import { startCommand } from "./command.js";
import { HttpServer } from "./http.js";
import { LOGIN_HELP, login } from "./login.js";
import type { Upstream } from "./protocol.js";
import { Relay } from "./relay.js";
import { Remote } from "./remote.js";
import { Rules } from "./rules.js";
import { targetOfCommand, targetOfRemote } from "./target.js";
import { TeamCalls } from "./team.js";
import { Tools } from "./tools.js";

export const MCP_HELP = `gatewright mcp --db FILE|URL [OPTION...] -- SERVER... | --url URL
  An MCP server on standard input and output, which puts another server's tools behind an approval gate.
  Deny beats ask, and ask beats allow. A tool that nothing matches is asked. Answer with inbox or approvals.
${DATABASE_HELP}
${GATE_HELP}
  --allow GLOB, --ask GLOB, --deny GLOB
                      tools, by name; each may be repeated, and must match one of the server's tools
  --rules FILE        rules by tool, path, command and argument
  --late-tools        the server adds tools as it goes, so a glob may match none at first
  --policy FILE.mjs   a module that exports a policy function
  --trust-hints       allow an unmatched tool that the server says is read-only
  --as NAME           whose agent this is (default: your user name)
  --wait TIME         how long a request waits for its approval (default: 50s)
  --expire TIME       how long an ask stays open, and how long its approval then holds (default: 24h)
  --keep-args TIME    how long an allowed call's arguments are kept; with 0, no record has any (default: 30d)
  --no-elicit         don't ask whoever sits at the client
  --name NAME         what approvers see as the server (default: from its command or URL)
  --ignore-env GLOB   variables that change at each start, and don't make it another server; may be repeated
  --url URL           a streamable HTTP server, in place of a command
  --header "K: V"     a header to send to it; may be repeated

${LOGIN_HELP}`;

const [text, texts, flag] = [{ type: "string" }, { type: "string", multiple: true }, { type: "boolean" }] as const;
const FLAGS = {
  ...DATABASE_FLAGS,
  gate: text,
  allow: texts,
  ask: texts,
  deny: texts,
  "late-tools": flag,
  rules: text,
  policy: text,
  "trust-hints": flag,
  as: text,
  wait: text,
  expire: text,
  "keep-args": text,
  "no-elicit": flag,
  name: text,
  "ignore-env": texts,
  url: text,
  header: texts,
} as const;

/** What a team's server decides for itself. */
const OWN_GATE_FLAGS = "db table rules allow ask deny late-tools policy trust-hints as expire keep-args".split(" ");

interface Ending {
  why: string;
  exitCode: number;
}

/** The first thing that ends the proxy. */
function endingOf(listening: Promise<void>, server: Upstream, tools: Tools, stop: AbortSignal): Promise<Ending> {
  const left = { why: "the client has gone", exitCode: 0 };
  return Promise.race([
    server.ended.then((why) => ({ why, exitCode: 1 })),
    tools.faulted.then((why) => ({ why, exitCode: 2 })),
    listening.then(
      () => left,
      (error: unknown) => ({ why: `the client can't be read: ${messageOf(error)}`, exitCode: 1 }),
    ),
    stop.aborted ? left : once(stop, "abort").then(() => left),
  ]);
}

export async function mcp(args: string[]): Promise<number> {
  if (args[0] === "login" || args[0] === "logout") return login(args);
  const split = args.includes("--") ? args.indexOf("--") : args.length;
  const { values, positionals } = parseArgs({ args: args.slice(0, split), allowPositionals: true, options: FLAGS });
  const command = args.slice(split + 1);
  if (positionals.length > 0 || command.length > 0 === (values.url !== undefined)) {
    throw argumentError("name one server: its command after --, or its --url");
  }
  if (values.header && values.url === undefined) throw argumentError("--header needs --url");
  if (values.gate !== undefined) refuseBesideGate(values, OWN_GATE_FLAGS);
  const desk = values.gate === undefined ? undefined : openRemoteDesk(values.gate);
  const remote = values.url === undefined ? undefined : await Remote.at(values.url, values.header ?? []);
  const times = {
    waitMs: timeOrZero(values.wait ?? "50s", "--wait"),
    expireMs: milliseconds(values.expire ?? "24h", "--expire"),
    keepArgsMs: timeOrZero(values["keep-args"] ?? "30d", "--keep-args"),
  };
  const { allow = [], ask = [], deny = [], name, "ignore-env": ignored = [] } = values;
  const requester = readName(values.as);
  const ownership = { name, requester, isNamed: values.as !== undefined, ignored };
  // Standard output is the protocol's, whatever a policy prints.
  globalThis.console = new Console(process.stderr) as typeof console;
  // A team's rules are out of sight here, so any tool may be asked.
  const policy = desk ? () => "ask" as const : await loadPolicy(values.policy);
  const file = values.rules === undefined ? undefined : loadRules(values.rules);
  const rules = new Rules({ allow, ask, deny }, policy, file);
  // After the policy, which may set variables that the server will get.
  const target = remote ? targetOfRemote(remote, ownership) : targetOfCommand(command, ownership);
  const gate = desk ? { desk, close() {} } : await openDatabase(values, true);
  const stop = stopOnSignals();

  try {
    const client = new Client(process.stdout);
    const relay = new Relay(client);
    const server = remote
      ? new HttpServer(remote, relay.hearServer, () => client.room())
      : await startCommand(command, relay.hearServer);
    const tools = new Tools(relay, rules, values["late-tools"] === true);
    const settings = {
      ...times,
      tools,
      target,
      isHttp: remote !== undefined,
      trustsHints: values["trust-hints"] === true,
    };
    const sitter = values["no-elicit"] ? undefined : requester;
    const calls =
      "desk" in gate
        ? new TeamCalls(relay, { ...settings, desk: gate.desk })
        : new Calls(relay, { ...settings, store: gate.store, rules, requester, sitter });
    [relay.server, relay.gatekeeper] = [server, calls];
    const { why, exitCode } = await endingOf(client.listen(process.stdin, relay.hearClient), server, tools, stop);
    if (exitCode !== 0) complain(why);
    await Promise.all([relay.end(why, remote !== undefined).then(() => calls.end()), server.close()]);
    return exitCode;
  } finally {
    await gate.close();
    // A policy may hold timers or connections of its own.
    process.stdout.write("", () => setTimeout(() => process.exit(), 50).unref());
    // A client that has stalled may never read the rest.
    setTimeout(() => process.exit(), stop.aborted || process.stdin.readableEnded ? 1000 : 60_000).unref();
    process.stdin.destroy();
  }
}
