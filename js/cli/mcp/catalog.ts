// The server's tools, as the server itself lists them.

import { isObject } from "../../arguments.js";
import { METHOD_NOT_FOUND, type Members, type Message, requestLike } from "./protocol.js";
import type { Relay } from "./relay.js";

/** By name. `undefined` for a server that lists no tools. */
type Definitions = Map<string, Members> | undefined;

const MAX_PAGES = 1000;
/** From 2026-07-28, a change is told only to a client that has subscribed. */
const FRESH_MS = 10_000;

export class Catalog {
  readonly #relay: Relay;
  #tools: Promise<Definitions> | undefined;
  #listedAt = 0;

  constructor(relay: Relay) {
    this.#relay = relay;
  }

  forget(): void {
    this.#tools = undefined;
  }

  async #list(like: Message): Promise<Definitions> {
    const [tools, cursors] = [new Map<string, Members>(), new Set<unknown>()];
    // An empty cursor is one like any other. A server that means the end by it starts again, or refuses it.
    for (let cursor: unknown; !cursors.has(cursor); ) {
      if (cursors.add(cursor).size > MAX_PAGES) throw new Error(`the server lists over ${MAX_PAGES} pages of tools`);
      const { result, error } = await this.#relay.askServer(requestLike(like, "tools/list", { cursor }));
      if (error && error.code !== METHOD_NOT_FOUND && cursor !== "") {
        throw new Error(`the server's tools can't be listed: ${error.message}`);
      }
      if (!Array.isArray(result?.tools)) return cursor === undefined ? undefined : tools;
      for (const tool of result.tools.filter(isObject)) tools.set(String(tool.name), tool);
      cursor = result.nextCursor ?? undefined;
    }
    return tools;
  }

  /** It lists them in the envelope of a client's message, unless it has done so within `freshMs`. */
  tools(like: Message, freshMs = FRESH_MS): Promise<Definitions> {
    if (this.#tools === undefined || Date.now() > this.#listedAt + freshMs) {
      [this.#tools, this.#listedAt] = [this.#list(like), Date.now()];
      this.#tools.catch(() => this.forget());
    }
    return this.#tools;
  }
}
