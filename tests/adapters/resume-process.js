// Resumes a paused run with an approval, and prints what came of it.

import { readFileSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { createSqliteStore } from "gatewright/sql";
import { createHost, YES } from "./host.js";

const [framework, database, savedFile] = process.argv.slice(2);
const { resume } = await import(`./drivers/${framework}.js`);
const host = createHost({ pause: true, store: createSqliteStore(new DatabaseSync(database)) });
const { prompts } = await resume(host, readFileSync(savedFile, "utf8"), { c1: YES });
console.log(JSON.stringify({ paid: host.paid, records: host.records, prompts }));
