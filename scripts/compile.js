// Builds pkg/ from src/, js/ and www/. Use `npm run compile`, which sets up the tools first.
// With --if-stale it still builds and type-checks the sources, but leaves a pkg/ that is up to date as it is.

import { cpSync, rmSync, writeFileSync } from "node:fs";
import { buildDashboard } from "./compile/dashboard.js";
import { buildGrammars } from "./compile/grammars.js";
import { buildInbox } from "./compile/inbox.js";
import { buildJavaScript, checkTypes, copyDeclarations } from "./compile/javascript.js";
import { writeLicences } from "./compile/licences.js";
import { bindWasm, buildWasm, GENERATED, generateSources } from "./compile/rust.js";
import { DIGEST_FILE, inputsDigest, isStale } from "./digest.js";

const digest = inputsDigest();
const isWanted = isStale() || !process.argv.includes("--if-stale");
const built = await (isWanted ? buildWasm() : bindWasm());
await generateSources();
checkTypes();
if (isWanted) {
  // The module that holds no grammar was built only for its glue.
  const { grammar: _, ...modules } = built;
  const grammars = await buildGrammars();
  rmSync("pkg", { recursive: true, force: true });
  const vendors = await buildJavaScript(modules, grammars);
  copyDeclarations();
  cpSync(`${GENERATED}/schemas`, "pkg/schemas", { recursive: true });
  const { approvalSchema } = await import("../pkg/sql.js");
  for (const dialect of ["sqlite", "postgres"])
    writeFileSync(`pkg/schemas/approvals.${dialect}.sql`, approvalSchema(dialect));
  buildDashboard();
  buildInbox();
  writeLicences(vendors);
  writeFileSync(DIGEST_FILE, digest);
}
