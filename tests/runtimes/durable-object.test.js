import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { CALL, PERSON, summary } from "../support/approvals.js";
import { ROOT } from "../support/index.js";
import { app } from "./project.js";
import { serveWithWorkerd } from "./workerd.js";

const read = (name) => [name, readFileSync(`${ROOT}examples/durable-object/${name}`, "utf8")];
const EXAMPLE = Object.fromEntries(["wrangler.jsonc", "worker.js", "store.js"].map(read));

test("the Durable Object example parks, decides and runs a call once, across requests", async (t) => {
  const url = await serveWithWorkerd(t, app(EXAMPLE));
  const post = async (path, body = {}) =>
    (await fetch(url + path, { method: "POST", body: JSON.stringify(body) })).json();
  const { id } = await post("park", CALL);
  assert.equal((await post("execute", CALL)).code, "pending");
  assert.partialDeepStrictEqual(await post("pending"), [{ id, ...CALL }]);
  assert.equal(summary((await post("decide", { id, ...PERSON })).record), "allowed human_allowed");
  const answers = await Promise.all(Array.from({ length: 8 }, () => post("execute", CALL)));
  assert.deepEqual(
    answers.filter(({ code }) => code !== "already_executed"),
    [{ ranWith: CALL.args }],
  );
});

test("its store conforms", async (t) => {
  const worker = `import { checkApprovalStore } from "gatewright";
    import { storeOf } from "./store.js";
    export { Approvals } from "./store.js";
    export default { fetch: async (_, env) => Response.json(await checkApprovalStore(storeOf(env.APPROVALS.getByName("a")))) };`;
  const url = await serveWithWorkerd(t, app({ ...EXAMPLE, "worker.js": worker }));
  assert.deepEqual(await (await fetch(url)).json(), []);
});
