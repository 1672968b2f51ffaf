import { useState } from "preact/hooks";
import type { SignInWays } from "../../../js/inbox/wire";
import { Problem } from "../parts/Notice";
import { messageOf } from "../text";
import { keepLink } from "./link";
import { signIn } from "./server";

/** `ask` is the call that a link named, which must survive the trip to the provider. */
export function SignIn({ ways, ask }: { ways: SignInWays; ask: string | undefined }) {
  const [token, setToken] = useState("");
  const [fault, setFault] = useState<string>();
  const type = (text: string): void => {
    setToken(text);
    setFault(undefined);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    signIn(token.trim()).catch((error: unknown) => setFault(messageOf(error)));
  };
  return (
    <form class="card sign-in" onSubmit={submit}>
      {ways.provider && (
        <a href={ask ? `oidc?ask=${encodeURIComponent(ask)}` : "oidc"} onClick={keepLink}>
          Sign in with {ways.provider}
        </a>
      )}
      <label>
        Your token
        <input
          type="password"
          autocomplete="current-password"
          required
          value={token}
          onInput={({ currentTarget }) => type(currentTarget.value)}
        />
      </label>
      {fault && (
        <Problem>
          <p>You are not signed in: {fault}.</p>
        </Problem>
      )}
      <button type="submit" class="primary">
        Sign in
      </button>
    </form>
  );
}
