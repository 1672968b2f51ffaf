export { createGateServer } from "./server.js";
