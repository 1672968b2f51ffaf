export class Cookie {
  readonly #name: string;
  readonly #attributes: string;

  constructor(name: string, sameSite: "Strict" | "Lax", { protocol, port }: URL) {
    const isSecure = protocol === "https:";
    // The prefix keeps a neighbouring host from setting it. A browser shares a host's cookies among its ports.
    this.#name = `${isSecure ? "__Host-" : ""}gatewright-${name}${port}`;
    this.#attributes = `Path=/; HttpOnly; SameSite=${sameSite}${isSecure ? "; Secure" : ""}`;
  }

  in({ headers }: Request): string | undefined {
    const pairs = (headers.get("cookie") ?? "").split(/;\s*/);
    return pairs.find((pair) => pair.startsWith(`${this.#name}=`))?.slice(this.#name.length + 1);
  }

  set(response: Response, value: string, lifeMs: number): Response {
    response.headers.append("set-cookie", `${this.#name}=${value}; Max-Age=${lifeMs / 1000}; ${this.#attributes}`);
    return response;
  }

  clear(response: Response): Response {
    return this.set(response, "", 0);
  }
}
