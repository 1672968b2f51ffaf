import { symlinkSync } from "node:fs";
import { ROOT, tempFolder } from "./index.js";
import { outputOf } from "./tools.js";

const folder = tempFolder();
outputOf(["tar", "-xzf", `${ROOT}tests/fixtures/89c49f0/package.tar.gz`], { cwd: folder });
symlinkSync(`${ROOT}node_modules`, `${folder}/node_modules`);

/** The exports of these entries, as release 89c49f0 built them. */
export async function importReleased(...entries) {
  return Object.assign({}, ...(await Promise.all(entries.map((entry) => import(`${folder}/pkg/${entry}.js`)))));
}
