// An approved call at the server. From 2026-07-28 that can take several requests, if the server itself needs input.

import { digestArgs } from "../../approval/gate/call.js";
import type { ApprovalCall, ApprovalGate } from "../../approval/gate/types.js";
import { isObject } from "../../arguments.js";
import { type Answer, failure, failureIn, type Request } from "./protocol.js";

/** Sends a request with the approved arguments. */
export type Send = (request: Request, args: unknown) => Promise<Answer>;

interface Retry {
  request: Request;
  respond(answer: Answer): void;
}

/** How long a client has to bring the input that a server asked for. */
const RETRY_MS = 3_600_000;
const STATE_PREFIX = "gatewright:run:";

function withEditNote(answer: Answer, args: unknown): Answer {
  const { result } = answer;
  if (!Array.isArray(result?.content)) return answer;
  const text = `An approver edited this call's arguments, and it ran with: ${JSON.stringify(args)}`;
  return { result: { ...result, content: [...result.content, { type: "text", text }] } };
}

export class Runs {
  readonly #send: Send;
  /** By the state that the client was given, the calls that wait for its retry. */
  readonly #paused = new Map<string, { call: ApprovalCall; resume(retry?: Retry): void }>();
  readonly #running = new Set<Promise<unknown>>();

  constructor(send: Send) {
    this.#send = send;
  }

  #retryOf(call: ApprovalCall, { respond }: Retry, { result }: Answer): Promise<Retry | undefined> {
    const requestState = STATE_PREFIX + crypto.randomUUID();
    return new Promise((resolve) => {
      const resume = (retry?: Retry): void => {
        clearTimeout(timer);
        this.#paused.delete(requestState);
        resolve(retry);
      };
      const timer = setTimeout(resume, RETRY_MS);
      this.#paused.set(requestState, { call, resume });
      respond({ result: { ...result, requestState } });
    });
  }

  /** Claims a call's approval and runs it. It rejects only if the call didn't start, and answers once the outcome is stored. */
  start(gate: ApprovalGate, call: ApprovalCall, request: Request, signal: AbortSignal): Promise<Answer> {
    return new Promise((respond, reject) => {
      let [current, last]: [Retry, Answer | undefined] = [{ request, respond }, undefined];
      const tool = async (args: unknown): Promise<void> => {
        let answer = await this.#send(request, args);
        while (answer.result?.resultType === "input_required") {
          const { requestState } = answer.result;
          const retry = await this.#retryOf(call, current, answer);
          if (retry === undefined) throw new Error("the client never brought the input that the server asked for");
          current = retry;
          answer = await this.#send({ ...retry.request, params: { ...retry.request.params, requestState } }, args);
        }
        last = JSON.stringify(args) === JSON.stringify(call.args) ? answer : withEditNote(answer, args);
        const failed = failureIn(answer);
        if (failed !== undefined) throw new Error(failed);
      };
      const running = gate
        .execute(call, tool, { signal })
        .catch((error: unknown) => last ?? reject(error))
        .then(() => {
          this.#running.delete(running);
          if (last) current.respond(last);
        });
      this.#running.add(running);
    });
  }

  /** If this request is the retry of a call that has started, its answer. That needs no second approval, and works once. */
  resume(request: Request): Promise<Answer> | undefined {
    const { requestState, name, arguments: args = {} } = request.params ?? {};
    if (typeof requestState !== "string" || !requestState.startsWith(STATE_PREFIX)) return undefined;
    const paused = this.#paused.get(requestState);
    if (paused && paused.call.tool === name && isObject(args) && digestArgs(args) === digestArgs(paused.call.args)) {
      return new Promise((respond) => paused.resume({ request, respond }));
    }
    return Promise.resolve(failure("this requestState is not that of a call under way; make the call afresh"));
  }

  async end(): Promise<void> {
    for (const { resume } of this.#paused.values()) resume();
    await Promise.all(this.#running);
  }
}
