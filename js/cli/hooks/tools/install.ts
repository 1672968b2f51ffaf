// `init --agent` with `--rules` or `--gate`: what the tool hooks' line says, and the files that it names.

import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { relative } from "node:path";
import { argumentError } from "../../../errors.js";
import { shellWord } from "../../../gate/quoting.js";
import { isWithin } from "../../../node/paths.js";
import { readRules } from "../../../node/rules.js";
import type { Repository } from "../../../node/verify/git/git.js";
import { readServerUrl } from "../../../server/address.js";
import { openDatabase } from "../../approvals/database.js";
import { rewriteFile } from "../../files.js";
import { launcherFrom } from "../../launcher.js";
import type { ToolLine } from "../entries.js";
import { exclude } from "../excludes.js";
import { checkToolFlags, databaseOf, fileFrom, isUrl, type ToolFlags, waitMsOf } from "./flags.js";
import { startingRules } from "./starting.js";

/** The line is committed, so it names a file of one machine's only if it must. */
function portable(path: string, project: string, { root }: Repository): string {
  const file = fileFrom(process.cwd(), path);
  if (isWithin(root, file)) return relative(project, file).replace(/^(?=[-~])/, "./");
  return isWithin(homedir(), file) ? `~/${relative(homedir(), file)}` : file;
}

function refusePassword(url: string): void {
  if (!/^\w+:\/\/[^/]*:.*@|[?&]password=/.test(url)) return;
  throw argumentError("--db holds a password, and the hooks are committed; set $GATEWRIGHT_DB instead");
}

/** The flags as the hook will get them. With a server, `--rules` only names the file to start its rules in. */
export function toolLineOf(given: ToolFlags, project: string, repository: Repository): ToolLine {
  const flags = { ...given, rules: given.gate === undefined ? given.rules : undefined };
  checkToolFlags(flags);
  if (flags.gate !== undefined) readServerUrl(flags.gate, "--gate");
  if (flags.db !== undefined && isUrl(flags.db)) refusePassword(flags.db);
  const file = (path: string | undefined) => (path && !isUrl(path) ? portable(path, project, repository) : path);
  const written = {
    rules: file(flags.rules),
    db: file(flags.db),
    table: flags.table,
    gate: flags.gate,
    wait: flags.wait,
  };
  const words = Object.entries(written).flatMap(([name, value]) => (value ? [`--${name}`, shellWord(value)] : []));
  return { flags: words.join(" "), waitMs: waitMsOf(flags) };
}

/** Writes the rules if there are none, and checks them and the store. It gives what to tell the person. */
export async function prepareGate(flags: ToolFlags, repository: Repository): Promise<string[]> {
  const told: string[] = [];
  const address = flags.gate === undefined ? databaseOf(flags, process.cwd()) : undefined;
  const database = address && !isUrl(address) ? address : undefined;
  const rules = flags.rules && fileFrom(process.cwd(), flags.rules);
  if (rules && existsSync(rules)) readRules(rules);
  if (address) await (await openDatabase({ db: address, table: flags.table }, true)).close();
  if (rules && !existsSync(rules)) {
    rewriteFile(rules, () => startingRules(rules, database));
    told.push(`Wrote a starting file of rules, ${flags.rules}. Read it, and make it your own.`);
  }
  if (address === undefined) {
    if (rules) told.push(`The rules that count are the server's, so give ${flags.rules} to gatewright serve.`);
    return [...told, "Each person needs their agents' token in $GATEWRIGHT_TOKEN, or every tool is denied."];
  }
  if (database && isWithin(repository.root, database)) await exclude(repository, database, "*");
  const store = flags.db === undefined && process.env.GATEWRIGHT_DB ? "" : ` --db ${shellWord(flags.db ?? address)}`;
  const table = flags.table ? ` --table ${flags.table}` : "";
  return [...told, `To answer its asks: ${launcherFrom(process.cwd())} inbox${store}${table}`];
}
