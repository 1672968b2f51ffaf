// `gatewright mcp login` and `logout`.

import { randomUUID } from "node:crypto";
import { once } from "node:events";
import type { IncomingMessage, Server, ServerResponse } from "node:http";
import { parseArgs } from "node:util";
import { argumentError, codedError, messageOf } from "../../errors.js";
import { LOOPBACK, listen, readPort, serverOf } from "../serving.js";
import { printable } from "../terminal.js";
import { Address } from "./address.js";
import { type Network, openNetwork } from "./network.js";
import { Provider, savedSignIn } from "./oauth.js";

export const LOGIN_HELP = `gatewright mcp login | logout --url URL [--scope WORDS] [--client-id ID] [--port N]
  Signs in to a remote server by OAuth, or forgets that sign-in. A proxy with the same --url then uses it.
  --scope WORDS       what to ask for (default: what the server says that it needs)
  --client-id ID      a client that you have registered, whose secret, if it has one, is $GATEWRIGHT_CLIENT_SECRET
  --port N            the port of its redirect address, http://127.0.0.1:N/callback (default: any free one)`;

const text = { type: "string" } as const;
const PATIENCE_MS = 10 * 60_000;

/** What the server says of its sign-in, when it turns a stranger away. */
async function challengeOf({ url }: Address, { vendor, fetch }: Network) {
  const headers = { "content-type": "application/json", accept: "application/json, text/event-stream" };
  const response = await fetch(url, { method: "POST", headers, body: '{"jsonrpc":"2.0","id":0,"method":"ping"}' });
  await response.body?.cancel();
  const { resourceMetadataUrl, scope } = vendor.extractWWWAuthenticateParams(response);
  return { resourceMetadataUrl, scope };
}

/** The query with which the browser comes back. Any other request is turned away. */
async function callbackTo(server: Server, state: string): Promise<URLSearchParams> {
  for (const signal = AbortSignal.timeout(PATIENCE_MS); ; ) {
    const [request, response] = (await once(server, "request", { signal }).catch(() => {
      throw new Error("nobody signed in within ten minutes");
    })) as [IncomingMessage, ServerResponse];
    const query = new URLSearchParams(request.url?.split("?").slice(1).join("?"));
    const isOwn = query.get("state") === state;
    response.writeHead(isOwn ? 200 : 400, { "content-type": "text/plain; charset=utf-8" });
    response.end(isOwn ? "You can close this page. The terminal says how it went.\n" : "This is another sign-in.\n");
    if (isOwn) return query;
  }
}

async function signIn(address: Address, flags: { scope?: string; "client-id"?: string; port?: string }): Promise<void> {
  const [network, server] = [await openNetwork(), await serverOf(() => {})];
  const redirectUrl = `http://${LOOPBACK}:${await listen(server, readPort(flags.port))}/callback`;
  try {
    const { "client-id": client_id } = flags;
    const client_secret = process.env.GATEWRIGHT_CLIENT_SECRET || undefined;
    address.addSecret(client_secret ?? "");
    const client = client_id === undefined ? undefined : { client_id, client_secret };
    const provider = new Provider({ id: randomUUID(), redirectUrl, client }, savedSignIn(address));
    const challenge = await challengeOf(address, network);
    const options = {
      ...challenge,
      scope: flags.scope ?? challenge.scope,
      serverUrl: address.url,
      fetchFn: network.fetch,
    };
    await network.vendor.auth(provider, options);
    console.log(`To sign in, open this address in a browser:\n${printable(String(provider.authorizationUrl))}`);
    const query = await callbackTo(server, provider.state());
    const authorizationCode = query.get("code");
    if (!authorizationCode)
      throw new Error(query.get("error_description") ?? query.get("error") ?? "no code came back");
    await network.vendor.auth(provider, { ...options, authorizationCode, iss: query.get("iss") ?? undefined });
  } catch (error) {
    const why = messageOf(Object(error).cause ?? error);
    throw codedError("sign_in_failed", address.redact(`the sign-in failed: ${why}`));
  } finally {
    server.close().closeAllConnections();
  }
}

export async function login([action, ...args]: string[]): Promise<number> {
  const options = { url: text, scope: text, "client-id": text, port: text };
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options });
  if (values.url === undefined || positionals.length > 0) throw argumentError(`${action} takes the server as --url`);
  const address = new Address(values.url, []);
  if (action === "login") await signIn(address, values);
  else savedSignIn(address).remove();
  console.log(`You are signed ${action === "login" ? "in to" : "out of"} ${address.url.host}.`);
  return 0;
}
