import { needing } from "./chunks/core.js";
import { createPeople as createPeople$1 } from "./chunks/secrets.js";
import { createGateServer as createGateServer$1 } from "./chunks/server.js";
import approval from "./wasm/approval.inline.js";
import rules from "./wasm/rules.inline.js";
// target/entries/server-index.inline.js
const createGateServer = /* @__PURE__ */ needing(createGateServer$1, {
	approval,
	rules
});
const createPeople = /* @__PURE__ */ needing(createPeople$1, { approval });
export { createGateServer, createPeople };
