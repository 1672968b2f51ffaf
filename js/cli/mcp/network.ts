// Requests to a remote server and its sign-in, through the proxy that the environment names.

import { argumentError } from "../../errors.js";
import type * as Vendor from "../vendor/mcp.js";

export type Fetch = (url: string | URL, init?: RequestInit) => Promise<Response>;

export interface Network {
  vendor: typeof Vendor;
  fetch: Fetch;
}

const MOST_REDIRECTS = 5;

function newAgent(vendor: typeof Vendor): InstanceType<typeof Vendor.EnvHttpProxyAgent> {
  // Other tools take an address with no scheme, and pass over a variable that is empty.
  const [httpProxy, httpsProxy] = ["http_proxy", "https_proxy"].map((name) =>
    (process.env[name] || process.env[name.toUpperCase()] || "").replace(/^(?!\w+:\/\/|$)/, "http://"),
  );
  const { emitWarning } = process;
  // It warns that it is experimental, though this version of it is bundled.
  process.emitWarning = () => {};
  try {
    // By default it gives up on a tool that is silent for 300 seconds.
    return new vendor.EnvHttpProxyAgent({ httpProxy, httpsProxy, headersTimeout: 0, bodyTimeout: 0 });
  } catch {
    // The error would quote the variable, which may hold a password.
    throw argumentError("HTTP_PROXY and HTTPS_PROXY must each be an http or https URL");
  } finally {
    process.emitWarning = emitWarning;
  }
}

export async function openNetwork(): Promise<Network> {
  const vendor = await import("../vendor/mcp.js");
  const dispatcher = newAgent(vendor);
  const send = vendor.fetch as unknown as (url: URL, init: RequestInit & { dispatcher: unknown }) => Promise<Response>;

  /** It follows a redirect only within the origin, since any header may be a credential. */
  const fetch: Fetch = async (start, init = {}) => {
    for (let [url, count] = [new URL(start), 0]; ; count++) {
      const headers = [...new Headers(init.headers)];
      const response = await send(url, { ...init, headers, dispatcher, redirect: "manual" });
      const keepsMethod = (init.method ?? "GET") === "GET" ? [301, 302, 303, 307, 308] : [307, 308];
      const location = keepsMethod.includes(response.status) ? response.headers.get("location") : null;
      const next = location !== null && URL.canParse(location, url) ? new URL(location, url) : undefined;
      if (next?.origin !== url.origin || count === MOST_REDIRECTS) return response;
      await response.body?.cancel();
      url = next;
    }
  };
  return { vendor, fetch };
}
