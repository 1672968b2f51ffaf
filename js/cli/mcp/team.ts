// A `tools/call` at a team's server, which has the rules and the store. Nobody at the client is asked.

import { scryptSync } from "node:crypto";
import type { Desk } from "../../approval/desk/types.js";
import type { ApprovalCall } from "../../approval/gate/types.js";
import { messageOf } from "../../errors.js";
import { withSchema } from "../../inbox/context.js";
import { checkoutAround } from "../../node/paths.js";
import { placeOf } from "../../node/rules.js";
import { complain } from "../terminal.js";
import type { Execute } from "./executions.js";
import { Keeper, type KeeperSettings, MOVED } from "./keeper.js";
import { type Answer, type Request, refusal } from "./protocol.js";
import type { Relay } from "./relay.js";
import { awaitsApproval, reportProgress } from "./waiting.js";

export interface TeamSettings extends KeeperSettings {
  desk: Desk;
  waitMs: number;
}

const PRINT_BYTES = 8;
/** The server closes a run that has been idle for a week. */
const IDLE_MS = 24 * 3_600_000;
/** An allowed call is answered sooner, and so gets no word of waiting. */
const QUIET_MS = 500;

export class TeamCalls extends Keeper {
  readonly #settings: TeamSettings;
  /** Slow and salted, so that the server's store is no help in guessing a password. */
  readonly #account: string;
  #run = { id: "", usedAt: 0 };

  constructor(relay: Relay, settings: TeamSettings) {
    super(relay, settings, true);
    const { identity, credentials } = settings.target;
    this.#settings = settings;
    this.#account = scryptSync(JSON.stringify(credentials), identity, PRINT_BYTES).toString("hex");
  }

  protected override accountName(): string {
    return this.#account;
  }

  #runId(): string {
    const { id, usedAt } = this.#run;
    this.#run = { id: Date.now() - usedAt < IDLE_MS ? id : `mcp-${crypto.randomUUID()}`, usedAt: Date.now() };
    return this.#run.id;
  }

  #finish(id: string, outcome: Parameters<Desk["finish"]>[1]): Promise<void> {
    return this.#settings.desk.finish(id, outcome).catch((error: unknown) => complain(messageOf(error)));
  }

  protected override async admit(
    request: Request,
    tool: string,
    args: unknown,
    signal: AbortSignal,
  ): Promise<Answer | undefined> {
    const { desk, tools, waitMs, isHttp } = this.#settings;
    const denial = await tools.screen(request, tool);
    if (denial) return refusal(request, `The call did not run: ${Object(denial).reason}.`);
    const [scope, cwd] = [await this.scope(), process.cwd()];
    // The rules can't see this machine, so links are followed here.
    const place = isHttp ? undefined : placeOf({ args }, { root: checkoutAround(cwd), cwd });
    // Any call may be asked, and an allowed one mustn't wait for a new listing.
    const schema = await tools.schemaOf(request, tool, Infinity);
    const context = withSchema({ ...(await this.contextOf(request, tool)), place }, schema);
    const call: ApprovalCall = { runId: this.#runId(), callId: crypto.randomUUID(), tool, args, context };
    let stopProgress = (): void => {};
    const timer = setTimeout(() => {
      stopProgress = reportProgress(this.relay, request, waitMs);
    }, QUIET_MS);
    const answer = await desk.request(call, { scope, waitMs, signal, onAbstain: "ask" }).finally(() => {
      clearTimeout(timer);
      stopProgress();
    });
    if (answer.status === "pending") return signal.aborted ? undefined : awaitsApproval(request, answer.id);
    if (answer.status !== "allowed")
      return refusal(request, answer.status === "denied" ? answer.message : "The call did not run.");
    if (signal.aborted || (await this.scope()) !== scope) {
      await this.#finish(answer.id, { error: "it was not started: it was cancelled, or its sign-in or roots changed" });
      return signal.aborted ? undefined : refusal(request, MOVED);
    }
    const execute: Execute = (run) =>
      run(answer.isEdited ? answer.args : args).then(
        () => this.#finish(answer.id, {}),
        async (error: unknown) => {
          await this.#finish(answer.id, { error: messageOf(error), unconfirmed: Object(error).code === "unconfirmed" });
          throw error;
        },
      );
    return this.executions.start(execute, call, request);
  }

  override end(): Promise<void> {
    return this.executions.end();
  }
}
