// An approved call at the server. From 2026-07-28 that can take several requests, if the server itself needs input.

import { errorAsKept } from "../../approval/desk/secrets.js";
import { digestArgs } from "../../approval/gate/call.js";
import type { ApprovalCall } from "../../approval/gate/types.js";
import { isObject } from "../../arguments.js";
import { codedError } from "../../errors.js";
import { exactJson } from "../../exact-json.js";
import { noticeOf, withNotice } from "./edits.js";
import { type Answer, failure, failureIn, isAmbiguous, isUnconfirmed, type Request } from "./protocol.js";
import { type Tasks, taskIn } from "./tasks.js";

export type Send = (request: Request) => Promise<Answer>;

/** Claims a call, hands the tool its approved arguments, and stores how it ended. */
export type Execute = (tool: (args: unknown) => Promise<void>) => Promise<void>;

interface Retry {
  request: Request;
  respond(answer: Answer): void;
}

/** How long a client has to bring the input that a server asked for. */
const RETRY_MS = 3_600_000;
const STATE_PREFIX = "gatewright:run:";

export class Executions {
  readonly #send: Send;
  readonly #tasks: Tasks;
  readonly #keepsArgs: boolean;
  /** By the state that the client was given, the calls that wait for its retry. */
  readonly #paused = new Map<string, { call: ApprovalCall; resume(retry?: Retry): void }>();
  readonly #running = new Set<Promise<unknown>>();

  constructor(send: Send, tasks: Tasks, keepsArgs: boolean) {
    [this.#send, this.#tasks, this.#keepsArgs] = [send, tasks, keepsArgs];
  }

  readonly #throwAsKept = (error: Error): never => {
    error.message = errorAsKept(error.message, this.#keepsArgs);
    throw error;
  };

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

  /**
   * Claims a call's approval and runs it. It rejects only if the call didn't start. It answers once the outcome is
   * stored, or at once with a task.
   */
  start(execute: Execute, call: ApprovalCall, request: Request): Promise<Answer> {
    return new Promise((respond, reject) => {
      let [current, last]: [Retry, Answer | undefined] = [{ request, respond }, undefined];
      const tool = async (args: unknown): Promise<void> => {
        const notice = exactJson(args) === exactJson(call.args) ? undefined : noticeOf(args);
        const edited = (it: Request): Request => (notice ? { ...it, params: { ...it.params, arguments: args } } : it);
        let answer = await this.#send(edited(request));
        while (answer.result?.resultType === "input_required") {
          const { requestState } = answer.result;
          const retry = await this.#retryOf(call, current, answer);
          if (retry === undefined) throw new Error("the client never brought the input that the server asked for");
          current = retry;
          answer = await this.#send(edited({ ...retry.request, params: { ...retry.request.params, requestState } }));
        }
        const task = taskIn(answer);
        last = notice && !task ? withNotice(answer, notice) : answer;
        if (task) {
          current.respond(answer);
          return this.#tasks.follow(request, task, notice);
        }
        const failed = failureIn(answer);
        if (failed !== undefined) throw isUnconfirmed(answer) ? codedError("unconfirmed", failed) : new Error(failed);
      };
      const running = execute((args) => tool(args).catch(this.#throwAsKept))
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
    const isSame = paused?.call.tool === name && !isAmbiguous(request.params ?? {});
    if (paused && isSame && isObject(args) && digestArgs(args) === digestArgs(paused.call.args)) {
      return new Promise((respond) => paused.resume({ request, respond }));
    }
    return Promise.resolve(failure("this requestState is not that of a call under way; make the call afresh"));
  }

  async end(): Promise<void> {
    for (const { resume } of this.#paused.values()) resume();
    this.#tasks.end();
    await Promise.all(this.#running);
  }
}
