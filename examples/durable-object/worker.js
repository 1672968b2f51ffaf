// An approval gate whose calls outlive any one request.
// It has no authentication. Add some before you deploy it: whoever can reach /decide can approve anything.

import { createApprovalGate } from "gatewright";
import { storeOf } from "./store.js";

export { Approvals } from "./store.js";

const ROUTES = {
  "/park": (gate, call) => gate.park(call),
  "/pending": (gate) => gate.pending(),
  "/decide": (gate, { id, ...decision }) => gate.decide(id, decision),
  "/execute": (gate, call) => gate.execute(call, (args) => ({ ranWith: args })),
};

export default {
  async fetch(request, env) {
    const route = ROUTES[new URL(request.url).pathname];
    if (!route || request.method !== "POST")
      return new Response("POST to /park, /pending, /decide or /execute", { status: 404 });
    // A gate's promises and timers belong to one request, so each request makes its own.
    const gate = createApprovalGate({ store: storeOf(env.APPROVALS.getByName("approvals")) });
    try {
      return Response.json(await route(gate, await request.json()));
    } catch ({ code, message }) {
      return Response.json({ code, message }, { status: 400 });
    }
  },
};
