// The server's tools, as the server itself lists them. It is asked only where a hint or a header depends on it.

import { isObject } from "../../arguments.js";
import type { Members, Request } from "./protocol.js";
import type { Relay } from "./relay.js";

const MAX_PAGES = 1000;
/** From 2026-07-28, a change is told only to a client that has subscribed. */
const FRESH_MS = 10_000;

export class Catalog {
  readonly #relay: Relay;
  #tools: Promise<Map<unknown, Members>> | undefined;
  #listedAt = 0;

  constructor(relay: Relay) {
    this.#relay = relay;
    relay.onToolsChanged = () => {
      this.#tools = undefined;
    };
  }

  async #list({ params }: Request): Promise<Map<unknown, Members>> {
    const envelope = Object.entries(params?._meta ?? {}).filter(([key]) =>
      /^io\.modelcontextprotocol\/(protocol|client)/.test(key),
    );
    const tools = new Map<unknown, Members>();
    for (let [page, cursor] = [0, undefined as unknown]; page === 0 || (cursor && page < MAX_PAGES); page++) {
      const listing = { cursor, _meta: Object.fromEntries(envelope) };
      const { result } = await this.#relay.askServer({ jsonrpc: "2.0", method: "tools/list", params: listing });
      for (const tool of Array.isArray(result?.tools) ? result.tools.filter(isObject) : []) tools.set(tool.name, tool);
      cursor = result?.nextCursor;
    }
    return tools;
  }

  /** The definition of the tool that a request calls. */
  async toolOf(request: Request): Promise<Members | undefined> {
    if (this.#tools === undefined || Date.now() > this.#listedAt + FRESH_MS) {
      [this.#tools, this.#listedAt] = [this.#list(request), Date.now()];
    }
    return (await this.#tools).get(request.params?.name);
  }
}
