// Each bundler with no configuration or plugin: src/index.js goes in, and a site comes out in dist/.

import assert from "node:assert/strict";
import { join } from "node:path";
import { promisify } from "node:util";
import { outputOf, tool, writeFiles } from "./tools.js";

/** A page with an empty `<output>`, which runs a module script. */
export function pageFor(script) {
  return `<!doctype html><title>gatewright</title><output></output><script type="module" src="${script}"></script>`;
}

export const BUNDLERS = {
  Vite(cwd) {
    writeFiles(cwd, { "index.html": pageFor("/src/index.js") });
    outputOf([tool("vite"), "build"], { cwd });
    return join(cwd, "dist");
  },

  async webpack(cwd) {
    const { default: webpack } = await import("webpack");
    const stats = await promisify(webpack)({ context: cwd, output: { path: join(cwd, "dist") } });
    assert.equal(stats.hasErrors(), false, stats.toString("errors-only"));
    return writeFiles(join(cwd, "dist"), { "index.html": pageFor("main.js") });
  },

  esbuild(cwd) {
    outputOf([tool("esbuild"), "src/index.js", "--bundle", "--minify", "--outfile=dist/main.js"], { cwd });
    return writeFiles(join(cwd, "dist"), { "index.html": pageFor("main.js") });
  },
};
