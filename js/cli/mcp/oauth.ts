// A sign-in to a remote server: what the MCP SDK's OAuth flow needs kept, in a file that only its user can read.

import type {
  OAuthClientMetadata,
  OAuthClientProvider,
  OAuthDiscoveryState,
  StoredOAuthClientInformation,
  StoredOAuthTokens,
} from "@modelcontextprotocol/client";
import { Saved } from "../saved.js";
import type { Address } from "./address.js";
import type { Network } from "./network.js";

export interface SignInState {
  /** New at each sign-in, which may be to another account. */
  id: string;
  redirectUrl: string;
  client?: StoredOAuthClientInformation | undefined;
  discovery?: OAuthDiscoveryState;
  tokens?: StoredOAuthTokens;
}

export const savedSignIn = ({ url }: Address): Saved<SignInState> => new Saved("sign-ins", url.href);

/** It saves its state whenever it gets tokens. */
export class Provider implements OAuthClientProvider {
  readonly #state: SignInState;
  readonly #saved: Saved<SignInState>;
  #verifier = "";
  /** Where a person must go, once the flow has come to that. */
  authorizationUrl: URL | undefined;
  /** The flow's warnings quote what a server said. */
  readonly sdkLogger = { warn(): void {} };

  constructor(state: SignInState, saved: Saved<SignInState>) {
    [this.#state, this.#saved] = [state, saved];
  }

  get redirectUrl(): string {
    return this.#state.redirectUrl;
  }

  get clientMetadata(): OAuthClientMetadata {
    return {
      client_name: "gatewright",
      redirect_uris: [this.redirectUrl],
      grant_types: ["authorization_code", "refresh_token"],
      response_types: ["code"],
      token_endpoint_auth_method: "none",
    };
  }

  state(): string {
    return this.#state.id;
  }

  clientInformation(): StoredOAuthClientInformation | undefined {
    return this.#state.client;
  }

  saveClientInformation(client: StoredOAuthClientInformation): void {
    this.#state.client = client;
  }

  discoveryState(): OAuthDiscoveryState | undefined {
    return this.#state.discovery;
  }

  saveDiscoveryState(discovery: OAuthDiscoveryState): void {
    this.#state.discovery = discovery;
  }

  tokens(): StoredOAuthTokens | undefined {
    return this.#state.tokens;
  }

  saveTokens(tokens: StoredOAuthTokens): void {
    this.#state.tokens = tokens;
    this.#saved.write(this.#state);
  }

  codeVerifier(): string {
    return this.#verifier;
  }

  saveCodeVerifier(verifier: string): void {
    this.#verifier = verifier;
  }

  redirectToAuthorization(url: URL): void {
    this.authorizationUrl = url;
  }
}

/** A running proxy's use of a sign-in. It refreshes the token, but never starts a sign-in. */
export class SignIn {
  readonly #address: Address;
  readonly #network: Network;
  #refreshing: Promise<unknown> | undefined;

  constructor(address: Address, network: Network) {
    [this.#address, this.#network] = [address, network];
  }

  /** It is read each time, since another proxy may have refreshed it, or the user may have signed in or out. */
  current(): SignInState | undefined {
    const state = savedSignIn(this.#address).read();
    const { access_token = "", refresh_token = "" } = state?.tokens ?? {};
    for (const token of [access_token, refresh_token]) this.#address.addSecret(token);
    return state;
  }

  /** Another token of the same sign-in, in place of one that the server has refused. */
  async replace(refused: SignInState): Promise<string | undefined> {
    const tokenOf = (state?: SignInState): string | undefined =>
      state?.id === refused.id ? state.tokens?.access_token : undefined;
    const state = this.current();
    if (state?.tokens?.refresh_token !== undefined && tokenOf(state) === tokenOf(refused)) {
      const { vendor, fetch: fetchFn } = this.#network;
      const provider = new Provider(state, savedSignIn(this.#address));
      this.#refreshing ??= vendor.auth(provider, { serverUrl: this.#address.url, fetchFn }).finally(() => {
        this.#refreshing = undefined;
      });
      // The server's own refusal is what the caller is told of.
      await this.#refreshing.catch(() => {});
    }
    const token = tokenOf(this.current());
    return token === tokenOf(refused) ? undefined : token;
  }
}
