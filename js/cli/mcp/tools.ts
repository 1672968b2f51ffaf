// The server's tools against the proxy's rules: whether each rule can work, and which tools the client is shown.

import { setTimeout as sleep } from "node:timers/promises";
import type { PolicyVerdict } from "../../approval/gate/types.js";
import { foldName } from "../../approval/names.js";
import { isObject } from "../../arguments.js";
import { argumentError } from "../../errors.js";
import { Catalog } from "./catalog.js";
import { withRoomForNotice } from "./edits.js";
import { type Answer, failure, type Members, type Message, type Request } from "./protocol.js";
import type { Relay } from "./relay.js";
import type { Rules } from "./rules.js";

const SCHEMA_PATIENCE_MS = 2000;

export class Tools {
  readonly catalog: Catalog;
  /** Resolves with why, if a rule turns out to match none of the server's tools. */
  readonly faulted: Promise<string>;
  readonly #relay: Relay;
  readonly #rules: Rules;
  #isChecked: boolean;
  #fault: string | undefined;
  #onFault: (fault: string) => void = () => {};

  constructor(relay: Relay, rules: Rules, hasLateTools: boolean) {
    [this.#relay, this.#rules, this.catalog] = [relay, rules, new Catalog(relay)];
    this.#isChecked = hasLateTools || !rules.namesTools("allow", "ask", "deny");
    this.faulted = new Promise((resolve) => {
      this.#onFault = resolve;
    });
  }

  /** Checks the rules once. It rejects if one can't work, or if the server can't say. */
  async checkRules(like: Message): Promise<void> {
    if (!this.#isChecked && this.#relay.isUnderWay(like)) {
      const tools = await this.catalog.tools(like);
      this.#isChecked = true;
      this.#fault ??= this.#rules.faultAmong(tools && [...tools.keys()]);
    }
    if (this.#fault === undefined) return;
    this.#onFault(this.#fault);
    throw argumentError(this.#fault);
  }

  /** The answer to `tools/list`, less the tools that are denied. */
  async listed(request: Request, answer: Answer): Promise<Answer> {
    await this.checkRules(request).catch(() => {});
    this.catalog.forget();
    if (this.#fault !== undefined) return failure(this.#fault);
    const all: unknown = answer.result?.tools;
    if (!Array.isArray(all)) return answer;
    const tools = all.flatMap((tool: unknown) => {
      if (!isObject(tool)) return [tool];
      if (this.#rules.isDenied(String(tool.name))) return [];
      return [this.#rules.mayBeAsked(String(tool.name)) ? withRoomForNotice(tool) : tool];
    });
    const isSame = all.every((tool, at) => tool === tools[at]);
    return isSame ? answer : { ...answer, result: { ...answer.result, tools } };
  }

  /** The definition of a tool that is called. */
  async definitionOf(request: Request, name: string): Promise<Members | undefined> {
    return (await this.catalog.tools(request))?.get(name);
  }

  /** A tool's input schema, for checking an approver's edit. An ask doesn't wait long for a server that is slow to say. */
  async schemaOf(request: Request, name: string, freshMs?: number): Promise<unknown> {
    if (!this.#relay.isUnderWay(request)) return undefined;
    const listing = this.catalog.tools(request, freshMs).catch(() => undefined);
    const tools = await Promise.race([listing, sleep(SCHEMA_PATIENCE_MS, undefined, { ref: false })]);
    return tools?.get(name)?.inputSchema;
  }

  /** Before a call is judged. It denies one that a policy would take for another tool than a lenient server would. */
  async screen(request: Request, name: string): Promise<PolicyVerdict | undefined> {
    const checked = this.checkRules(request);
    // An allow that matches nothing lets nothing through.
    if (this.#rules.namesTools("ask", "deny")) await checked;
    else checked.catch(() => {});
    if (!this.#rules.hasPolicy || !this.#relay.isUnderWay(request)) return undefined;
    if ((await this.catalog.tools(request, Infinity))?.has(name)) return undefined;
    const names = [...((await this.catalog.tools(request))?.keys() ?? [])];
    const spelling = names.includes(name) ? undefined : names.find((it) => foldName(it) === foldName(name));
    if (spelling === undefined) return undefined;
    return { verdict: "deny", rule: "spelling", reason: `the tool's name is ${spelling}` };
  }
}
