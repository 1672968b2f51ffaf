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
