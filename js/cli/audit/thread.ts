// What each further thread of an audit runs. It is handed the compiled module, and so shares its optimised code.

import { parentPort, workerData } from "node:worker_threads";
import { Reader } from "../../audit/reader.js";
import { needing } from "../../wasm/sources.js";
import { readRange, type Stretch } from "./stretch.js";

const { descriptor, start, end, isLast, settings, audit } = workerData as Stretch & { audit: WebAssembly.Module };
const reader = new (needing(Reader, { audit }))(settings);
for (const bytes of readRange(descriptor, start, end)) reader.write(bytes);
parentPort?.postMessage(reader.asPiece(isLast));
