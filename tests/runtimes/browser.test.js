import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launchBrowser, openPage, serveFolder } from "../support/browser.js";
import { BUNDLERS, pageFor } from "../support/bundlers.js";
import { until } from "../support/index.js";
import { codeBlocks } from "../support/install.js";
import { writeFiles } from "../support/tools.js";
import { app, assertExplained, EXPECTED, project, SCENARIO } from "./project.js";

const UNBUNDLED = "/node_modules/gatewright/pkg/index.js";
const STRICT = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
const SHOW = '(text) => { document.querySelector("output").textContent = text; }';

let browser;
before(async () => {
  browser = await launchBrowser();
});
after(() => browser?.close());

function scriptFor(entry, { call = "runScenario(gatewright, cases)", report = SHOW } = {}) {
  return `import * as gatewright from "${entry}"; ${SCENARIO} ${call}.then(JSON.stringify).then(${report});`;
}

/** The text that a site's front page puts in its `<output>`. The page must have no error. */
async function shownBy(t, folder, headers) {
  const { page, errors } = await openPage(t, browser, await serveFolder(t, folder, headers));
  const shown = () => page.locator("output").textContent();
  await until(async () => errors.length > 0 || (await shown()) !== "");
  assert.deepEqual(errors, []);
  return shown();
}

/** The project itself as a site, so that node_modules is served too. */
function unbundled(files) {
  return writeFiles(project(), { "index.html": pageFor("main.js"), ...files });
}

test("a module script with no bundler", async (t) => {
  assert.deepEqual(JSON.parse(await shownBy(t, unbundled({ "main.js": scriptFor(UNBUNDLED) }))), EXPECTED);
});

test("a Web Worker, under a strict CSP", async (t) => {
  const site = unbundled({
    "main.js": `new Worker("worker.js", { type: "module" }).onmessage = ({ data }) => (${SHOW})(data);`,
    "worker.js": scriptFor(UNBUNDLED, { report: "(text) => postMessage(text)" }),
  });
  assert.deepEqual(JSON.parse(await shownBy(t, site, STRICT)), EXPECTED);
});

for (const [name, bundle] of Object.entries(BUNDLERS)) {
  test(`a page bundled by ${name}, under a strict CSP`, async (t) => {
    const site = await bundle(app({ "src/index.js": scriptFor("gatewright") }));
    assert.deepEqual(JSON.parse(await shownBy(t, site, STRICT)), EXPECTED);
  });
}

test("a CSP that forbids wasm gets an error that names what to allow", async (t) => {
  const site = unbundled({ "main.js": scriptFor(UNBUNDLED, { call: "runWithoutWasm(gatewright)" }) });
  const result = JSON.parse(await shownBy(t, site, { "content-security-policy": "default-src 'self'" }));
  assertExplained(result, /default-src 'self'/, /add 'wasm-unsafe-eval' to script-src/);
});

test("the manual's page shows what its comment says", async (t) => {
  const [example] = codeBlocks("docs/runtimes.md", "html");
  assert.equal(await shownBy(t, unbundled({ "index.html": example })), example.match(/\/\/ → (.*)/)[1]);
});
