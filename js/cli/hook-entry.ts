// All that a tool's hook needs, and no more of the command line. It is built as pkg/hook-main.cjs.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../errors.js";
import { needing } from "../wasm/sources.js";
import { toolHook } from "./hooks/tools/hook.js";
import { drawFromTheSystem } from "./hooks/tools/random.js";
import { complain } from "./terminal.js";

/** Reading the bytes is quicker than decoding an inline copy. */
const bytesOf = (name: string) => () => readFileSync(join(__dirname, `wasm/${name}.wasm`));

const modules = Object.fromEntries(["approval", "gate", "rules"].map((name) => [name, bytesOf(name)]));

drawFromTheSystem();
needing(
  toolHook,
  modules,
)(process.argv.slice(2)).catch((error: unknown) => {
  complain(messageOf(error));
  process.exit(2);
});
