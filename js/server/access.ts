// Who may do what. Nothing is served that isn't in this table.

export type Role = "nobody" | "agent" | "person";

const ANYONE = ["nobody", "agent", "person"] as const;

export const ACCESS = {
  // The page holds no data.
  "GET page": ANYONE,
  "GET health": ANYONE,
  "POST sign-in": ANYONE,
  "GET oidc": ANYONE,
  "GET callback": ANYONE,
  "POST sign-out": ["person"],
  "GET inbox": ["person"],
  "POST inbox": ["person"],
  "POST decide": ["person"],
  "POST revoke": ["person"],
  // An agent is shown only its owner's calls.
  "POST pending": ["agent", "person"],
  "POST history": ["agent", "person"],
  "POST get": ["agent", "person"],
  "POST request": ["agent"],
  "POST collect": ["agent"],
  "POST finish": ["agent"],
} as const satisfies Record<string, readonly Role[]>;

export type Route = keyof typeof ACCESS;

/** The routes that look at no token. */
export type OpenRoute = { [Name in Route]: (typeof ACCESS)[Name] extends typeof ANYONE ? Name : never }[Route];

export const isOpen = (route: Route): route is OpenRoute => ACCESS[route] === ANYONE;

export const allows = (route: Route, role: Role): boolean => (ACCESS[route] as readonly Role[]).includes(role);

export const REFUSALS = {
  agent: "an agent's token can only ask. A person decides, with a token of their own",
  person:
    "a person's token can approve, so an agent must never hold one. Revoke it if an agent has seen it, and give the agent its own: gatewright people add NAME --agent",
};

/** A proxy in front may or may not take the server's own path off, so only the last part of a path counts. */
export function routeOf(method: string, { pathname, searchParams }: URL): Route | undefined {
  const name = pathname.slice(pathname.lastIndexOf("/") + 1) || (searchParams.has("inbox") ? "inbox" : "page");
  const route = `${method === "HEAD" ? "GET" : method} ${name}`;
  return Object.hasOwn(ACCESS, route) ? (route as Route) : undefined;
}
