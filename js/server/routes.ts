// What each route does, once `access.ts` has let its caller through.

import { withoutSecrets } from "../approval/desk/secrets.js";
import type { ApprovalGate } from "../approval/gate/types.js";
import { flag, optional, settings, text } from "../arguments.js";
import { codedError, messageOf } from "../errors.js";
import { act, readInbox } from "../inbox/api.js";
import { bodyOf, json, page, respond, statusOf } from "../inbox/http.js";
import type { Viewer } from "../inbox/standing.js";
import type { OpenRoute, Route } from "./access.js";
import type { Agents } from "./agents.js";
import { approverOf, type Caller, type Callers, requireOwnPage } from "./callers.js";
import type { Rates } from "./limits.js";
import type { Oidc } from "./oidc.js";
import { asksFor, historyFor, storyFor } from "./owners.js";

export interface Parts {
  gate: ApprovalGate;
  agents: Agents;
  callers: Callers;
  rates: Rates;
  oidc: Oidc | undefined;
  requesterMayApprove: boolean;
  isHealthy(): Promise<boolean>;
}

type Open = (request: Request) => Promise<Response>;
/** It gives a response, or the JSON of one. */
type Guarded = (caller: Caller, body: unknown, request: Request) => Promise<unknown>;

const SIGN_IN_BYTES = 1024;

export function openRoutes({ callers, rates, oidc, isHealthy }: Parts): Record<OpenRoute, Open> {
  /** A person reads a refusal here in their browser, with no page around it. */
  async function withProvider(step: (oidc: Oidc) => Promise<Response>): Promise<Response> {
    if (oidc === undefined) throw codedError("unknown_route", "this server has no OpenID provider");
    rates.spend("provider");
    return step(oidc).catch((error: unknown) => {
      if (statusOf(error) === 500) throw error;
      return respond(statusOf(error), "text/plain", `You are not signed in: ${messageOf(error)}.`);
    });
  }

  return {
    "GET page": async (request) => page(request),
    "GET health": async () => ((await isHealthy()) ? json({ status: "ok" }) : json({ status: "unavailable" }, 503)),
    async "POST sign-in"(request) {
      requireOwnPage(request);
      const { token } = settings(await bodyOf(request, SIGN_IN_BYTES), "body", { token: text });
      return callers.signInWithToken(json({}), token);
    },
    "GET oidc": ({ url }) => withProvider((it) => it.begin(new URL(url).searchParams.get("ask"))),
    "GET callback": (request) => withProvider((it) => it.end(request)),
  };
}

export function guardedRoutes(parts: Parts): Record<Exclude<Route, OpenRoute>, Guarded> {
  const { gate, agents, callers, requesterMayApprove } = parts;
  const viewerOf = (caller: Caller): Viewer => ({ ...approverOf(caller), mayApproveOwn: requesterMayApprove });
  return {
    "POST sign-out": (caller) => callers.signOut(json({}), caller),
    "GET inbox": async (caller, _, { url }) => ({
      ...(await readInbox({ gate, mask: withoutSecrets }, viewerOf(caller), new URL(url).searchParams)),
      canSignOut: true,
    }),
    "POST inbox": (caller, body) => act({ gate, mask: withoutSecrets }, viewerOf(caller), body),
    "POST decide"(caller, body) {
      const { id, ...decision } = settings(body, "body", { id: text, allow: flag, note: optional(text) });
      return gate.decide(id, { ...decision, ...approverOf(caller), decidedBy: "person" });
    },
    "POST revoke"(caller, body) {
      const { id, note } = settings(body, "body", { id: text, note: optional(text) });
      return gate.revoke(id, { ...approverOf(caller), note });
    },
    "POST pending": (caller, body) => asksFor(gate, caller, body),
    "POST history": (caller, body) => historyFor(gate, caller, body),
    "POST get": (caller, body) => storyFor(gate, caller, settings(body, "body", { id: text }).id),
    "POST request": (caller, body) => agents.request(caller, body),
    "POST collect": (caller, body, { signal }) => agents.collect(caller, body, signal),
    "POST finish": (caller, body) => agents.finish(caller, body),
  };
}
