// What the proxy does with a `tools/call`, whether the gate is its own or a team's.

import { createHash } from "node:crypto";
import { ApprovalDeniedError } from "../../approval/gate/explain.js";
import { type Awaitable, isObject } from "../../arguments.js";
import { messageOf } from "../../errors.js";
import { isExactNumber } from "../../exact-json.js";
import { Executions } from "./executions.js";
import { mirroredHeaders } from "./headers.js";
import {
  type Answer,
  failure,
  INVALID_PARAMS,
  isAmbiguous,
  isModern,
  type Message,
  type Request,
  refusal,
} from "./protocol.js";
import type { Gatekeeper, Relay } from "./relay.js";
import type { Target } from "./target.js";
import { Tasks } from "./tasks.js";
import type { Tools } from "./tools.js";

export interface KeeperSettings {
  tools: Tools;
  target: Target;
  isHttp: boolean;
  trustsHints: boolean;
}

const MOST_SHOWN_ROOTS = 20;
export const MOVED =
  "The call did not run: its sign-in or its roots changed while it waited. Make it again, for a new ask.";

export abstract class Keeper implements Gatekeeper {
  protected readonly relay: Relay;
  protected readonly executions: Executions;
  readonly #settings: KeeperSettings;
  /** The input schemas of the tools that have been called, where headers depend on them. */
  readonly #schemas = new Map<unknown, unknown>();
  readonly #tasks: Tasks;

  constructor(relay: Relay, settings: KeeperSettings, keepsArgs: boolean) {
    [this.relay, this.#settings, this.#tasks] = [relay, settings, new Tasks(relay)];
    this.executions = new Executions((request) => this.#send(request), this.#tasks, keepsArgs);
  }

  /** Takes a well-formed call through the gate. It gives nothing if the request was cancelled. */
  protected abstract admit(
    request: Request,
    tool: string,
    args: unknown,
    signal: AbortSignal,
  ): Promise<Answer | undefined>;

  /** Proxies with the same name share their asks. */
  protected abstract accountName(): Awaitable<string>;

  abstract end(): Promise<void>;

  call(request: Request, signal: AbortSignal): Promise<Answer | undefined> {
    return (this.executions.resume(request) ?? this.#begin(request, signal)).catch((error: unknown) => {
      if (signal.aborted) return undefined;
      if (error instanceof ApprovalDeniedError) return refusal(request, error.message);
      return failure(`the call did not run: ${messageOf(error)}`);
    });
  }

  review(request: Request, answer: Answer): Awaitable<Answer> {
    if (request.method === "tools/list") return this.#settings.tools.listed(request, answer);
    return request.method.startsWith("tasks/") ? this.#tasks.review(request, answer) : answer;
  }

  notice(message: Message): void {
    const { tools } = this.#settings;
    if (message.method === "notifications/initialized") tools.checkRules(message).catch(() => {});
    if (message.method === "notifications/tools/list_changed") tools.catalog.forget();
  }

  async #begin(request: Request, signal: AbortSignal): Promise<Answer | undefined> {
    const { name, arguments: args = {} } = request.params ?? {};
    const hasArguments = args === null || (isObject(args) && !isExactNumber(args));
    if (typeof name !== "string" || !hasArguments || isAmbiguous(request.params ?? {})) {
      return failure("tools/call needs one name, and an object for its arguments", INVALID_PARAMS);
    }
    return this.admit(request, name, args, signal);
  }

  #send(request: Request): Promise<Answer> {
    const { name, arguments: args } = request.params ?? {};
    return this.relay.askServer(request, mirroredHeaders(this.#schemas.get(name), args));
  }

  /** Requests with the same scope share their asks. It can change while the proxy runs. */
  protected async scope(): Promise<string> {
    const parts = [await this.accountName(), this.#settings.target.signIn(), this.relay.roots];
    return createHash("sha256").update(JSON.stringify(parts)).digest("hex");
  }

  /** What an approver, and a policy, are told of where a call would run. */
  protected async contextOf(request: Request, tool: string): Promise<object> {
    const { trustsHints, isHttp, target, tools } = this.#settings;
    const mirrors = isHttp && isModern(request);
    // With no hint the call is asked, and with no header the server refuses it.
    const definition = trustsHints || mirrors ? await tools.definitionOf(request, tool).catch(() => {}) : undefined;
    if (mirrors && definition) this.#schemas.set(tool, definition.inputSchema);
    return {
      ...target.shown,
      roots: this.relay.roots?.slice(0, MOST_SHOWN_ROOTS),
      fingerprint: (await this.scope()).slice(0, 8),
      client: this.relay.clientOf(request).name,
      annotations: trustsHints ? definition?.annotations : undefined,
    };
  }
}
