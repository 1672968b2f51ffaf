export type { ServerLimits } from "./limits.js";
export type { Notice } from "./notices/notice.js";
export type { OidcOptions } from "./oidc.js";
export { createPeople, type People, type Person } from "./people.js";
export { createGateServer, type GateServer, type GateServerOptions } from "./server.js";
