import { once } from "node:events";
import type { Server } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import type { ApprovalStore } from "../../approval/store/store.js";
import { argumentError, messageOf } from "../../errors.js";
import { isLoopback, readReceiverUrl, readSafeUrl, readServerUrl } from "../../server/address.js";
import { readWebhookSecret } from "../../server/notices/webhook.js";
import { createPeople } from "../../server/people.js";
import type { GateServer, GateServerOptions } from "../../server/server.js";
import { DATABASE_FLAGS, DATABASE_HELP, openDatabase } from "../approvals/database.js";
import { loadPolicies, loadRules } from "../approvals/policy.js";
import { milliseconds, timeOrZero, wholeNumber } from "../flags.js";
import { relay } from "../listener.js";
import { openNetwork } from "../mcp/network.js";
import { LOOPBACK, listen, readPort } from "../serving.js";
import { stopOnSignals } from "../signals.js";
import { complain } from "../terminal.js";
import { withBatchedReads } from "./batching.js";

export const SERVE_HELP = `gatewright serve --db FILE|URL --rules FILE [OPTION...]
  A team's gate: agents ask it with --gate URL, and people decide in its page. gatewright people says who they are.
${DATABASE_HELP}
  --rules FILE        what is allowed, denied and asked
  --policy FILE.mjs   a module that exports a policy function, with or without rules
  --host HOST         where to listen (default: 127.0.0.1). Any but loopback needs --behind-tls
  --port N            the port to listen on (default: any free one)
  --url URL           the address at which people and agents reach it (default: where it listens)
  --behind-tls        a proxy in front of it ends TLS, at an https:// --url
  --self-approval     lets a person approve their own agent's call, unless several must
  --expire TIME       how long an ask stays open, and how long its approval then holds (default: 24h)
  --keep-args TIME    how long an allowed call's arguments are kept; with 0, no record has any (default: 30d)
  --keep TIME         how long calls are kept once their run has closed, or forever (default: 90d)
  --rate N            requests a second from one person, and as many from their agents (default: 100)
  --webhook URL       gets a Standard Webhook as each ask opens and is settled; the secret is $GATEWRIGHT_WEBHOOK_SECRET
  --slack URL         a Slack incoming webhook, which is told the same (default: $GATEWRIGHT_SLACK_URL)
  --oidc-issuer URL, --oidc-client ID
                      an OpenID provider to sign in with; the secret is $GATEWRIGHT_OIDC_SECRET
  --oidc-group NAME   the provider's group whose members may sign in without being added; may be repeated
  --oidc-claim NAME   the claim that lists a person's groups (default: groups)`;

const [text, flag] = [{ type: "string" }, { type: "boolean" }] as const;
const FLAGS = {
  ...DATABASE_FLAGS,
  rules: text,
  policy: text,
  host: text,
  port: text,
  url: text,
  "behind-tls": flag,
  "self-approval": flag,
  expire: text,
  "keep-args": text,
  keep: text,
  rate: text,
  webhook: text,
  slack: text,
  "oidc-issuer": text,
  "oidc-client": text,
  "oidc-group": { type: "string", multiple: true },
  "oidc-claim": text,
} as const;
const readFlags = (args: string[]) => parseArgs({ args, options: FLAGS }).values;
type Flags = ReturnType<typeof readFlags>;

const KEEP_UP_EVERY_MS = 60_000;
const NOTIFY_EVERY_MS = 1000;
/** How long the requests under way have to end, once it is told to stop. */
const STOP_MS = 10_000;
/** A request must arrive whole within a minute. An idle connection outlasts a load balancer's, which closes first. */
const TIMEOUTS = { requestTimeout: 60_000, headersTimeout: 20_000, keepAliveTimeout: 65_000 };

/** The public address, if it isn't where the server listens. */
function publicUrl({ host = LOOPBACK, url, "behind-tls": isBehindTls }: Flags): URL | undefined {
  const address = url === undefined ? undefined : readServerUrl(url, "--url");
  if (isBehindTls && address?.protocol !== "https:") throw argumentError("--behind-tls needs an https:// --url");
  if (isBehindTls || isLoopback(host)) return address;
  const remedy = "put a proxy that ends TLS in front of it, and pass --behind-tls and its --url";
  throw argumentError(`on --host ${host}, tokens would cross the network in the clear: ${remedy}`);
}

function oidcOf(flags: Flags): GateServerOptions["oidc"] {
  const {
    "oidc-issuer": issuer,
    "oidc-client": clientId,
    "oidc-group": admitGroups,
    "oidc-claim": groupsClaim,
  } = flags;
  if ([issuer, clientId, admitGroups, groupsClaim].every((it) => it === undefined)) return undefined;
  if (!issuer || !clientId) throw argumentError("OpenID Connect needs both --oidc-issuer and --oidc-client");
  readSafeUrl(issuer, "--oidc-issuer");
  return { issuer, clientId, clientSecret: process.env.GATEWRIGHT_OIDC_SECRET || undefined, admitGroups, groupsClaim };
}

async function receiversOf(flags: Flags): Promise<Pick<GateServerOptions, "webhook" | "slack" | "send">> {
  const { webhook: url, slack = process.env.GATEWRIGHT_SLACK_URL || undefined } = flags;
  if (url === undefined && slack === undefined) return {};
  const secret = process.env.GATEWRIGHT_WEBHOOK_SECRET ?? "";
  if (slack !== undefined) readReceiverUrl(slack, "--slack");
  if (url !== undefined) {
    readReceiverUrl(url, "--webhook");
    readWebhookSecret(secret, "$GATEWRIGHT_WEBHOOK_SECRET");
  }
  return { webhook: url === undefined ? undefined : { url, secret }, slack, send: (await openNetwork()).fetch };
}

function keepMsOf(keep = "90d"): number {
  // Elsewhere a bare number is seconds, which nobody means here.
  if (/^[\d.]+$/.test(keep)) throw argumentError("--keep must be forever, or a time with a unit such as 90d");
  return keep === "forever" ? Infinity : milliseconds(keep, "--keep");
}

async function optionsOf(flags: Flags): Promise<Omit<GateServerOptions, "store" | "url">> {
  if (flags.rules === undefined && flags.policy === undefined) throw argumentError("give --rules, --policy or both");
  return {
    requesterMayApprove: flags["self-approval"],
    oidc: oidcOf(flags),
    ...(await receiversOf(flags)),
    expireMs: milliseconds(flags.expire ?? "24h", "--expire"),
    keepArgsMs: timeOrZero(flags["keep-args"] ?? "30d", "--keep-args"),
    keepMs: keepMsOf(flags.keep),
    limits: { requestsPerSecond: flags.rate === undefined ? undefined : wholeNumber(flags.rate, "--rate", 1) },
    onError: (error) => complain(messageOf(error)),
    policy: await loadPolicies(flags),
  };
}

async function repeat(work: () => Promise<void>, everyMs: number, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    await work().catch((error: unknown) => complain(`a sweep failed: ${messageOf(error)}`));
    await sleep(everyMs, undefined, { signal }).catch(() => {});
  }
}

/** A misspelt name makes asks that nobody can answer. It may also be someone who is yet to be added, so it is no error. */
async function warnOfUnknownApprovers(rules: string, store: ApprovalStore): Promise<void> {
  const people = await createPeople(store).list();
  const known = people.flatMap(({ name, groups }) => [name, ...groups.map((group) => `group:${group}`)]);
  const unknown = loadRules(rules).rules.approvers.filter((it) => !known.includes(it));
  if (unknown.length > 0) complain(`nobody fits these approvers of ${rules} yet: ${unknown.join(", ")}`);
}

/** Takes no more requests, and lets those under way end. */
async function drain(server: Server, gate: GateServer): Promise<void> {
  gate.stop();
  const timers = [
    setInterval(() => server.closeIdleConnections(), 50),
    setTimeout(() => server.closeAllConnections(), STOP_MS),
  ];
  await once(server.close(), "close");
  for (const timer of timers) clearTimeout(timer);
}

export async function serve(args: string[]): Promise<number> {
  const flags = readFlags(args);
  const [{ host = LOOPBACK }, port, given] = [flags, readPort(flags.port), publicUrl(flags)];
  const options = await optionsOf(flags);
  const [{ createGateServer }, { createServer }] = [await import("../../server/server.js"), await import("node:http")];
  const { store, isRemote, close } = await openDatabase(flags, true, { isBusy: true });
  const [server, stop] = [createServer(TIMEOUTS), stopOnSignals()];
  try {
    // With a provider, names and groups may come from there.
    if (flags.rules !== undefined && !options.oidc) await warnOfUnknownApprovers(flags.rules, store);
    const own = `http://${host.includes(":") ? `[${host}]` : host}:${await listen(server, port, host)}/`;
    const url = given ?? new URL(own);
    const gate = createGateServer({ ...options, store: isRemote ? withBatchedReads(store) : store, url: url.href });
    server.on("request", (from, to) => relay(gate.fetch, url.origin, from, to));
    console.log(`The gate is at ${url.href}${url.href === own ? "" : ` and listens at ${own}`} (Ctrl+C stops it)`);
    const upkeep = [repeat(gate.keepUp, KEEP_UP_EVERY_MS, stop), repeat(gate.notify, NOTIFY_EVERY_MS, stop)];
    if (!stop.aborted) await once(stop, "abort");
    await Promise.all([drain(server, gate), ...upkeep]);
    return 0;
  } finally {
    server.close();
    await close();
    // A policy may hold timers or connections of its own.
    setTimeout(() => process.exit(), 1000).unref();
  }
}
