// Signing in through an OpenID provider. A sign-in under way is only a cookie, so any copy of the server can end it.

import type * as Client from "openid-client";
import { listOf, optional, settings, text, withDefault } from "../arguments.js";
import { codedError, messageOf } from "../errors.js";
import { respond } from "../inbox/http.js";
import { readSafeUrl } from "./address.js";
import type { Callers } from "./callers.js";
import { Cookie } from "./cookies.js";
import { type Account, personOf } from "./guests.js";

/** An OpenID provider. Register the server there with its `url` and then `callback` as the redirect address. */
export interface OidcOptions {
  issuer: string;
  clientId: string;
  clientSecret?: string | undefined;
  /** The claim that lists a person's groups. `groups` by default. */
  groupsClaim?: string | undefined;
  /** The provider's groups whose members may sign in without having been added. By default there are none. */
  admitGroups?: string[] | undefined;
}

const SIGN_IN_MS = 10 * 60_000;
const TIMEOUT_SECONDS = 10;
const MOST_GROUPS = 200;

/** @internal */
export function readOidc(given: unknown, name: string) {
  return settings(given, name, {
    issuer: readSafeUrl,
    clientId: text,
    clientSecret: optional(text),
    groupsClaim: withDefault(text, "groups"),
    admitGroups: withDefault(listOf(text, MOST_GROUPS), []),
  });
}

function redirect(to: URL): Response {
  const response = respond(303, "text/plain", null);
  response.headers.set("location", to.href);
  return response;
}

/** @internal */
export class Oidc {
  readonly #options: ReturnType<typeof readOidc>;
  readonly #callers: Callers;
  readonly #url: URL;
  readonly #cookie: Cookie;
  #configuration: Client.Configuration | undefined;

  constructor(options: ReturnType<typeof readOidc>, callers: Callers, url: URL) {
    [this.#options, this.#callers, this.#url] = [options, callers, url];
    this.#cookie = new Cookie("sign-in", "Lax", url);
  }

  async #connect(): Promise<[typeof Client, Client.Configuration]> {
    const client = await import("openid-client");
    const { issuer, clientId, clientSecret } = this.#options;
    const authenticate: Client.ClientAuth = (provider, ...rest) => {
      const takesPost = provider.token_endpoint_auth_methods_supported?.includes("client_secret_post");
      const method = takesPost ? client.ClientSecretPost : client.ClientSecretBasic;
      return (clientSecret === undefined ? client.None() : method(clientSecret))(provider, ...rest);
    };
    // Only an issuer on loopback can be plain HTTP.
    const execute = issuer.protocol === "http:" ? [client.allowInsecureRequests] : [];
    this.#configuration ??= await client
      .discovery(issuer, clientId, undefined, authenticate, { execute, timeout: TIMEOUT_SECONDS })
      .catch((cause: unknown) => {
        throw codedError("gate_unreachable", `the provider at ${issuer.host} can't be used: ${messageOf(cause)}`);
      });
    return [client, this.#configuration];
  }

  /** Sends a browser to the provider. `ask` is the call to show once it is back. */
  async begin(ask: string | null): Promise<Response> {
    const [client, configuration] = await this.#connect();
    const [state, nonce, verifier] = [client.randomState(), client.randomNonce(), client.randomPKCECodeVerifier()];
    const hasGroupsScope = configuration.serverMetadata().scopes_supported?.includes("groups");
    const address = client.buildAuthorizationUrl(configuration, {
      redirect_uri: new URL("callback", this.#url).href,
      scope: hasGroupsScope ? "openid email groups" : "openid email",
      state,
      nonce,
      code_challenge: await client.calculatePKCECodeChallenge(verifier),
      code_challenge_method: "S256",
    });
    const shown = /^[0-9a-f]{64}$/.test(ask ?? "") ? ask : "";
    return this.#cookie.set(redirect(address), [state, nonce, verifier, shown].join("."), SIGN_IN_MS);
  }

  async #accountIn(answer: URL, checks: Client.AuthorizationCodeGrantChecks): Promise<Account> {
    const [client, configuration] = await this.#connect();
    const { groupsClaim } = this.#options;
    const tokens = await client.authorizationCodeGrant(configuration, answer, { ...checks, idTokenExpected: true });
    const claims = tokens.claims() as Client.IDToken;
    const isWhole = claims.email_verified !== undefined && claims[groupsClaim] !== undefined;
    const more: Partial<Client.UserInfoResponse> =
      isWhole || !configuration.serverMetadata().userinfo_endpoint
        ? {}
        : await client.fetchUserInfo(configuration, tokens.access_token, claims.sub);
    // An address, and the word that it is verified, must come from the same place.
    const email = [claims, more].find((it) => it.email_verified === true)?.email;
    const groups = [claims[groupsClaim] ?? more[groupsClaim]].flat();
    return {
      subject: `${claims.iss} ${claims.sub}`,
      email: typeof email === "string" ? email : undefined,
      groups: groups.filter((it): it is string => typeof it === "string" && it !== "").slice(0, MOST_GROUPS),
    };
  }

  /** Takes a browser back from the provider. */
  async end(request: Request): Promise<Response> {
    const [expectedState, expectedNonce, pkceCodeVerifier, ask] = this.#cookie.in(request)?.split(".") ?? [];
    if (!expectedState || !expectedNonce || !pkceCodeVerifier) {
      throw codedError("forbidden", "this browser began no sign-in in the last ten minutes");
    }
    const answer = new URL(`callback${new URL(request.url).search}`, this.#url);
    const account = await this.#accountIn(answer, { expectedState, expectedNonce, pkceCodeVerifier }).catch(
      (cause: unknown) => {
        const why = [messageOf(cause), Object(cause).error].filter(Boolean).join(": ");
        throw codedError("forbidden", `the provider's answer was not accepted: ${why}`);
      },
    );
    const response = this.#cookie.clear(redirect(new URL(ask ? `#ask=${ask}` : "", this.#url)));
    return this.#callers.signIn(response, { groups: account.groups }, (people) =>
      personOf(account, people, this.#options.admitGroups),
    );
  }
}
