// The desk that a hook's flags name: a server's, or one on a store of its own.

import { createDesk } from "../../../approval/desk/desk.js";
import type { Desk, DeskOptions, LocalDesk } from "../../../approval/desk/types.js";
import type { RulesPolicy, RulesVerdict } from "../../../approval/rules/types.js";
import { exactJson } from "../../../exact-json.js";
import { type Database, openDatabase } from "../../approvals/database.js";
import { loadRules } from "../../approvals/policy.js";
import { openRemoteDesk } from "../../approvals/remote.js";
import { complain } from "../../terminal.js";
import type { Deadline } from "./deadline.js";
import { databaseOf, fileFrom, type ToolFlags } from "./flags.js";

export class Desks {
  /** Where the calls are kept. */
  readonly address: string;
  readonly #flags: ToolFlags;
  readonly #project: string;
  #database: Database | undefined;

  constructor(flags: ToolFlags, project: string) {
    this.#flags = flags;
    this.#project = project;
    this.address = flags.gate ?? databaseOf(flags, project);
  }

  /** A desk on the hook's own store, which a server's client has none of. */
  async local(policy?: DeskOptions["policy"]): Promise<LocalDesk> {
    this.#database = await openDatabase({ db: this.address, table: this.#flags.table }, true);
    const { store } = this.#database;
    // Without a server, whoever answers is most often the agent's own user.
    return createDesk({ store, policy, requesterMayApprove: true, onError: ({ message }) => complain(message) });
  }

  /** `root` is the folder that the rules' paths start from. */
  async forRequest(deadline: Deadline): Promise<{ desk: Desk; root: string }> {
    const { rules } = this.#flags;
    if (rules === undefined) return { desk: openRemoteDesk(this.address), root: this.#project };
    const { policy, root } = loadRules(fileFrom(this.#project, rules));
    // The desk asks twice about a call, and only an approver's edit can change the answer.
    const answers = new Map<string, RulesVerdict>();
    const once: RulesPolicy = (call) => {
      const key = exactJson(call.args);
      const answer = answers.get(key) ?? deadline.interrupting(() => policy(call));
      answers.set(key, answer);
      return answer;
    };
    return { desk: await this.local(once), root };
  }

  /** It needs no rules, so an outcome is stored even if the tool has broken them. */
  async forOutcomes(): Promise<Desk> {
    return this.#flags.gate === undefined ? this.local() : openRemoteDesk(this.address);
  }

  async close(): Promise<void> {
    await this.#database?.close();
  }
}
