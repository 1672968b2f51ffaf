// The desk of a team's server. Each request has a ticket, so it can be sent again whenever its answer is lost.

import type { Desk, DeskAnswer } from "../../approval/desk/types.js";
import { codedError } from "../../errors.js";
import { type Collected, type Collecting, LONGEST_WAIT_MS, type Requesting } from "../../server/wire.js";
import { Connection } from "./connection.js";

/** Long enough for a server to restart. A gate that is down must not hold each tool for a whole wait. */
const RETRY_MS = 5000;
const MOST_SENT_OF_ERROR = 8192;

/** Whatever is not plainly one of the server's answers must not pass for an allow. */
function checked<Answer extends Collected>(answer: Answer): Answer {
  const { status, id, message } = Object(answer);
  const isWhole = ["allowed", "pending"].includes(status)
    ? typeof id === "string"
    : status === "abstained" || status === "taken" || (status === "denied" && typeof message === "string");
  if (isWhole) return answer;
  throw codedError("gate_unreachable", "the gate's answer is not one that this release knows");
}

/** The token is `$GATEWRIGHT_TOKEN`, and its owner is each call's requester. Nothing is sent until the first request. */
export function openRemoteDesk(url: string): Desk {
  const connection = new Connection(url);

  async function collect(asking: Requesting, id: string, deadline: number, signal?: AbortSignal): Promise<Collected> {
    const waitMs = (): number => Math.min(Math.max(deadline - Date.now(), 0), LONGEST_WAIT_MS);
    const body = (): Collecting => ({ ...asking, id, waitMs: waitMs() });
    // Even a call that doesn't wait may lose the answer that has its approval.
    const retryUntil = Math.max(deadline, Date.now() + RETRY_MS);
    try {
      for (;;) {
        const sending = { retryUntil, holdMs: waitMs(), signal };
        const answer = checked(await connection.send<Collected>("collect", body, sending));
        if (answer.status !== "pending" || waitMs() === 0) return answer;
      }
    } catch (error) {
      if (signal?.aborted || Object(error).code === "too_many_requests") return { status: "pending", id };
      throw error;
    }
  }

  return {
    async request({ runId, callId, tool, args, context }, { scope, waitMs, signal, onAbstain }) {
      const [deadline, ticket] = [Date.now() + waitMs, crypto.randomUUID()];
      for (let call = { runId, callId, tool, args, context }; ; call = { ...call, callId: crypto.randomUUID() }) {
        const asking: Requesting = { call, scope, ticket, onAbstain };
        const sending = { retryForMs: RETRY_MS, signal };
        const ruled = checked(await connection.send<DeskAnswer>("request", () => asking, sending));
        const answer = ruled.status === "pending" ? await collect(asking, ruled.id, deadline, signal) : ruled;
        if (answer.status !== "taken") return answer;
      }
    },

    async finish(id, { error, unconfirmed }) {
      const body = { id, error: error?.slice(0, MOST_SENT_OF_ERROR), unconfirmed };
      await connection.send("finish", () => body, { retryForMs: RETRY_MS });
    },
  };
}
