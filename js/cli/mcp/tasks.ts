// A call that the server answers with a task has not ended. Its record waits for the task, whether or not the client does.

import { setTimeout as sleep } from "node:timers/promises";
import { isObject } from "../../arguments.js";
import { codedError } from "../../errors.js";
import { withNotice } from "./edits.js";
import { type Answer, failureIn, isOwnFailure, type Members, type Request, requestLike } from "./protocol.js";
import type { Relay } from "./relay.js";

/** How a task ended: in success, or else with this error. */
type Outcome = { error?: Error | undefined };

const [SHORTEST_POLL_MS, USUAL_POLL_MS, LONGEST_POLL_MS] = [100, 1000, 30_000];
const MOST_FAILED_POLLS = 10;
/** How many ended tasks' edits are remembered, for a client that has yet to fetch their results. */
const MOST_NOTICES = 100;

const unconfirmed = (why: string): Outcome => ({ error: codedError("unconfirmed", why) });

/** The task in a call's answer, in the form of 2025-11-25 or of 2026-07-28. */
export function taskIn({ result }: Answer): (Members & { taskId: string }) | undefined {
  const task = result?.resultType === "task" ? result : result?.task;
  return isObject(task) && typeof task.taskId === "string" ? { ...task, taskId: task.taskId } : undefined;
}

function outcomeOfResult(answer: Answer): Outcome {
  const failure = failureIn(answer);
  return { error: failure === undefined ? undefined : new Error(failure) };
}

/** `undefined` while the task goes on, or if it is complete and its result has to be fetched. */
function outcomeOfState({ status, statusMessage, error, result }: Members): Outcome | undefined {
  if (status === "completed") return isObject(result) ? outcomeOfResult({ result }) : undefined;
  if (status !== "failed" && status !== "cancelled") return undefined;
  const why = Object(error).message ?? statusMessage;
  return { error: new Error(`its task ${status === "failed" ? "failed" : "was cancelled"}${why ? `: ${why}` : ""}`) };
}

function outcomeOf(method: string, answer: Answer): Outcome | undefined {
  if (isOwnFailure(answer)) return undefined;
  return method === "tasks/result" ? outcomeOfResult(answer) : outcomeOfState(answer.result ?? {});
}

export class Tasks {
  readonly #relay: Relay;
  readonly #following = new Map<unknown, (outcome: Outcome) => void>();
  readonly #notices = new Map<unknown, string>();

  constructor(relay: Relay) {
    this.#relay = relay;
  }

  async #poll(call: Request, task: Members, signal: AbortSignal): Promise<Outcome> {
    for (let [state, failures] = [task, 0]; failures < MOST_FAILED_POLLS; ) {
      const ended = outcomeOfState(state);
      if (ended) return ended;
      // The client's own fetch of a result most often comes first, and is all that is needed.
      const method = state.status === "completed" ? "tasks/result" : "tasks/get";
      const wanted = Number(state.pollInterval ?? state.pollIntervalMs) || USUAL_POLL_MS;
      await sleep(Math.min(Math.max(wanted, SHORTEST_POLL_MS), LONGEST_POLL_MS), undefined, { signal });
      const answer = await this.#relay.askServer(requestLike(call, method, { taskId: task.taskId }));
      const outcome = outcomeOf(method, answer);
      if (outcome) return outcome;
      failures = answer.result ? 0 : failures + 1;
      state = answer.result ?? state;
    }
    return unconfirmed("the server no longer says how its task is going");
  }

  /** Resolves if the task succeeds, and else rejects with why. `notice` is for the client's copy of its result. */
  async follow(call: Request, task: Members, notice: string | undefined): Promise<void> {
    const polling = new AbortController();
    if (notice !== undefined) this.#notices.set(task.taskId, notice);
    const { error } = await new Promise<Outcome>((end) => {
      this.#following.set(task.taskId, end);
      this.#poll(call, task, polling.signal).then(end, () => {});
    });
    polling.abort();
    this.#following.delete(task.taskId);
    const ended = [...this.#notices.keys()].filter((id) => !this.#following.has(id));
    for (const id of ended.slice(0, -MOST_NOTICES)) this.#notices.delete(id);
    if (error) throw error;
  }

  /** Hears the answer to the client's own request about a task, and gives what the client is to get. */
  review({ method, params }: Request, answer: Answer): Answer {
    const outcome = outcomeOf(method, answer);
    if (outcome) this.#following.get(params?.taskId)?.(outcome);
    const [notice, inner] = [this.#notices.get(params?.taskId), answer.result?.result];
    if (notice === undefined) return answer;
    if (method === "tasks/result") return withNotice(answer, notice);
    if (!isObject(inner)) return answer;
    return { ...answer, result: { ...answer.result, result: withNotice({ result: inner }, notice).result } };
  }

  end(): void {
    for (const end of this.#following.values()) end(unconfirmed("the proxy ended before its task did"));
  }
}
