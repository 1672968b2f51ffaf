// From www/ to pkg/dashboard and pkg/proof-page.js. The page is built against pkg/, as a user's would be, so this comes last.

import { appendFileSync, readFileSync, statSync } from "node:fs";
import { buildWithVite, run } from "./run.js";

function modifiedAt(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

export function buildDashboard() {
  // npm writes this file once an install is complete.
  if (modifiedAt("www/node_modules/.package-lock.json") < modifiedAt("www/package-lock.json")) {
    run("npm", ["ci", "--prefix", "www", "--include=dev", "--no-audit", "--no-fund", "--loglevel=error"]);
  }
  run("www/node_modules/.bin/tsc", ["--project", "www"]);
  buildWithVite("vite.config.js");
  buildWithVite("vite.proof.js");
  // Vite lists the licences of the page's libraries, but not of its worker's.
  const licence = readFileSync("www/node_modules/jsonc-parser/LICENSE.md", "utf8").replaceAll("\r", "");
  appendFileSync("pkg/dashboard/licenses.md", `\n## jsonc-parser (MIT)\n\n${licence}`);
}
