import assert from "node:assert/strict";
import { test } from "node:test";
import { codeBlocks } from "../support/install.js";
import { app, assertExplained, EXPECTED, SCENARIO } from "./project.js";
import { serveWithWorkerd } from "./workerd.js";

const [CONFIG] = codeBlocks("docs/runtimes.md", "jsonc");

const serveWorker = (t, source) => serveWithWorkerd(t, app({ "wrangler.jsonc": CONFIG, "worker.js": source }));

function workerFor(entry, call) {
  return `import * as gatewright from "${entry}"; ${SCENARIO}
    export default { fetch: async () => Response.json(await ${call}) };`;
}

test("workerd, in a first request and in later ones that overlap", async (t) => {
  const url = await serveWorker(t, workerFor("gatewright", "runScenario(gatewright, cases)"));
  const ask = async () => (await fetch(url)).json();
  assert.deepEqual(await ask(), EXPECTED);
  assert.deepEqual(await Promise.all([ask(), ask()]), [EXPECTED, EXPECTED]);
});

test("the inline entry on workerd names the condition to use", async (t) => {
  const url = await serveWorker(t, workerFor("../node_modules/gatewright/pkg/index.js", "runWithoutWasm(gatewright)"));
  assertExplained(await (await fetch(url)).json(), /code generation disallowed/, /export condition, "workerd"/);
});

test("the manual's Worker accepts a clean record and refuses the rest", async (t) => {
  const example = codeBlocks("docs/runtimes.md", "js").find((code) => code.startsWith("// worker.js"));
  const url = await serveWorker(t, example);
  const post = async (body) => {
    const response = await fetch(url, { method: "POST", body });
    return [response.status, (await response.json()).issues];
  };
  assert.deepEqual(await post('{ "disposition": { "kind": "allowed" } }'), [200, []]);
  assert.deepEqual(await post("{}"), [422, ["shape: disposition is missing"]]);
  assert.equal((await post("not JSON"))[0], 422);
});
