// A team's gate as a Fetch API handler. All that a copy keeps in memory is counts and caches, so any number may share a store.

import { createDesk } from "../approval/desk/desk.js";
import type { ApprovalGateOptions } from "../approval/gate/types.js";
import { type ApprovalStore, readStore } from "../approval/store/store.js";
import { callback, duration, flag, instant, optional, settings, withDefault } from "../arguments.js";
import { codedError, messageOf } from "../errors.js";
import { bodyOf, failure, json, statusOf } from "../inbox/http.js";
import type { SignInWays } from "../inbox/wire.js";
import { allows, isOpen, REFUSALS, routeOf } from "./access.js";
import { readServerUrl } from "./address.js";
import { Agents } from "./agents.js";
import { Callers } from "./callers.js";
import { Directory } from "./directory.js";
import { Rates, readLimits, type ServerLimits } from "./limits.js";
import { Courier, type Send } from "./notices/courier.js";
import { readSlack } from "./notices/slack.js";
import { readWebhook } from "./notices/webhook.js";
import { Oidc, type OidcOptions, readOidc } from "./oidc.js";
import { guardedRoutes, openRoutes } from "./routes.js";
import { Waits } from "./waits.js";

/** What a server needs. */
export interface GateServerOptions {
  /** It holds the calls and the people. */
  store: ApprovalStore;
  /** The address at which people and agents reach it: `https://`, or `http://` on loopback. */
  url: string;
  /** By default every call is asked. */
  policy?: ApprovalGateOptions["policy"];
  /** Lets a person approve their own agent's call, unless several must. */
  requesterMayApprove?: boolean | undefined;
  oidc?: OidcOptions | undefined;
  /** How long an ask stays open unless the policy says, and how long its approval then holds. A day by default. */
  expireMs?: number | undefined;
  /** How long an allowed call's arguments are kept. With 0, no record has any. 30 days by default. */
  keepArgsMs?: number | undefined;
  /** How long calls are kept once their run has closed. 90 days by default. */
  keepMs?: number | undefined;
  /** Gets a Standard Webhook, signed with this `whsec_` secret, as each ask opens and is settled. */
  webhook?: { url: string; secret: string } | undefined;
  /** The address of a Slack incoming webhook, which is told the same. */
  slack?: string | undefined;
  /** Sends those, in place of the global `fetch`. */
  send?: Send | undefined;
  limits?: ServerLimits | undefined;
  /** Gets what went wrong in the server, which no client is told. By default it is logged. */
  onError?: ((error: Error) => unknown) | undefined;
}

/** A team's gate. */
export interface GateServer {
  /** Serves each path below the server's `url`. It never rejects. */
  fetch(request: Request): Promise<Response>;
  /** Settles overdue asks and, once an hour, deletes old calls. Call it each minute or so. */
  keepUp(): Promise<void>;
  /** Sends the notices that are due. Call it each second, or after each request and each `keepUp`. It never rejects. */
  notify(): Promise<void>;
  /** Ends the open waits, whose clients then try again, and fails the health route. */
  stop(): void;
}

const HOUR_MS = 3_600_000;
const HEALTH_MS = 1000;

function readOptions(options: unknown) {
  return settings(options, "options", {
    store: readStore,
    url: readServerUrl,
    policy: optional(callback<NonNullable<GateServerOptions["policy"]>>),
    requesterMayApprove: optional(flag),
    oidc: optional(readOidc),
    expireMs: optional(duration),
    keepArgsMs: optional(instant),
    keepMs: withDefault(duration, 90 * 24 * HOUR_MS),
    webhook: optional(readWebhook),
    slack: optional(readSlack),
    send: withDefault(callback<Send>, (url, init) => fetch(url, init)),
    limits: readLimits,
    onError: withDefault(callback<(error: Error) => unknown>, (error) =>
      console.error("%s", `gatewright: ${messageOf(error).replace(/\p{Cc}/gu, " ")}`),
    ),
  });
}

/** Whether the client, or the proxy that it reached, says that the request came without TLS. */
function isInTheClear({ headers }: Request, { protocol }: URL): boolean {
  return !(headers.get("x-forwarded-proto") ?? protocol).startsWith("https");
}

/** Makes the server that a team's agents ask, and in whose page its people decide. */
export function createGateServer(options: GateServerOptions): GateServer {
  const { url, oidc, keepMs, limits, webhook, slack, send, ...deskOptions } = readOptions(options);
  const { store, onError, requesterMayApprove = false } = deskOptions;
  const report = (error: unknown): void => void (async () => onError(error as Error))().catch(() => {});
  const couriers = [webhook, slack].flatMap((receiver) => (receiver ? new Courier(store, receiver) : []));
  const beforeAsk = (_: unknown, id: string): Promise<unknown> => Promise.all(couriers.map((it) => it.expect(id)));
  const desk = createDesk({ ...deskOptions, beforeAsk: couriers.length > 0 ? beforeAsk : undefined });
  const [directory, rates] = [new Directory(store), new Rates(limits.requestsPerSecond)];
  const callers = new Callers(directory, rates, url, Boolean(oidc?.admitGroups.length));
  const agents = new Agents(desk, callers, new Waits(store, limits));
  const signIn: SignInWays = { provider: oidc?.issuer.host };
  let [isStopping, prunedAt] = [false, 0];
  let health = { at: 0, isGood: false };

  /** Anyone may ask, so the store is tried only once a second. */
  async function isHealthy(): Promise<boolean> {
    if (Date.now() - health.at >= HEALTH_MS) {
      const isGood = await directory.refresh().then(() => true, report);
      health = { at: Date.now(), isGood: isGood === true };
    }
    return health.isGood && !isStopping;
  }

  const provider = oidc && new Oidc(oidc, callers, url);
  const parts = { gate: desk.gate, agents, callers, rates, oidc: provider, requesterMayApprove, isHealthy };
  const [open, guarded] = [openRoutes(parts), guardedRoutes(parts)];

  async function serve(request: Request): Promise<Response> {
    const address = new URL(request.url);
    const route = routeOf(request.method, address);
    if (route === undefined) throw codedError("unknown_route", `there is no such route; the page is at ${url.href}`);
    if (url.protocol === "https:" && route !== "GET health" && isInTheClear(request, address)) {
      throw codedError("forbidden", `this request came without TLS; use ${url.href}`);
    }
    if (isOpen(route)) return open[route](request);
    const caller = await callers.of(request);
    if (!allows(route, caller.role)) throw codedError("forbidden", REFUSALS[caller.role]);
    const body = request.method === "POST" ? await bodyOf(request, limits.bodyBytes) : undefined;
    // A body may be held back for as long as its sender likes.
    await callers.confirm(caller, false);
    const answer = await guarded[route](caller, body, request);
    return answer instanceof Response ? answer : json(answer);
  }

  function refuse(error: unknown): Response {
    const status = statusOf(error);
    if (status !== 500) return failure(error, status === 401 ? { signIn } : undefined);
    report(error);
    // The message may describe the database.
    return json({ code: Object(error).code, message: "the server failed, and its log says why" }, 500);
  }

  return {
    fetch: (request) => serve(request).catch(refuse),

    async keepUp() {
      await desk.gate.sweep();
      if (Date.now() - prunedAt < HOUR_MS) return;
      await desk.endAbandoned();
      if (keepMs < Date.now()) await desk.gate.prune({ before: Date.now() - keepMs });
      prunedAt = Date.now();
    },

    async notify() {
      const round = { gate: desk.gate, page: url, send, report, isStopping: () => isStopping };
      await Promise.all(couriers.map((courier) => courier.deliver(round).catch(report)));
    },

    stop() {
      isStopping = true;
      agents.stop();
    },
  };
}
