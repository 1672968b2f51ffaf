// Builds pkg/ from src/ and www/. Use `npm run compile`, which sets up the tools first.

import { cpSync, rmSync, writeFileSync } from "node:fs";
import { buildDashboard } from "./compile/dashboard.js";
import { buildJavaScript, buildTypes } from "./compile/javascript.js";
import { buildWasm, generateSources } from "./compile/rust.js";
import { DIGEST_FILE, inputsDigest } from "./digest.js";

const digest = inputsDigest();
const wasm = buildWasm();
await generateSources(wasm);
rmSync("pkg", { recursive: true, force: true });
await buildJavaScript();
buildTypes();
writeFileSync("pkg/gatewright.wasm", wasm);
cpSync("src/js/generated/schemas", "pkg/schemas", { recursive: true });
buildDashboard();
writeFileSync(DIGEST_FILE, digest);
