import { argumentError, type CodedError, codedError, describe, messageOf } from "../errors.js";
import { APPROVALS_HELP, approvals } from "./approvals/approvals.js";
import { INBOX_HELP, inbox } from "./approvals/inbox.js";
import { AUDIT_HELP, audit } from "./audit/audit.js";
import { CI_HELP, ci } from "./ci/ci.js";
import { CLEAN_HELP, clean } from "./clean.js";
import { DASHBOARD_HELP, dashboard } from "./dashboard.js";
import { GIVE_UP_HELP, giveUp } from "./give-up.js";
import { HOOK_HELP, hook } from "./hooks/hook.js";
import { INIT_HELP, init } from "./init.js";
import { MCP_HELP, mcp } from "./mcp/mcp.js";
import { version } from "./package.js";
import { RULES_HELP, rules } from "./rules/rules.js";
import { RUN_HELP } from "./run/options.js";
import { run } from "./run/run.js";
import { PEOPLE_HELP, people } from "./serve/people.js";
import { SERVE_HELP, serve } from "./serve/serve.js";
import { complain, complainInLines } from "./terminal.js";
import { VERIFY_HELP } from "./verify/options.js";
import { verify } from "./verify/verify.js";

interface Command {
  help: string;
  /** Gives the exit code. */
  run: (args: string[]) => Promise<number>;
}

const COMMANDS = new Map<string, Command>([
  ["verify", { help: VERIFY_HELP, run: verify }],
  ["init", { help: INIT_HELP, run: init }],
  ["ci", { help: CI_HELP, run: ci }],
  ["hook", { help: HOOK_HELP, run: hook }],
  ["give-up", { help: GIVE_UP_HELP, run: giveUp }],
  ["clean", { help: CLEAN_HELP, run: clean }],
  ["mcp", { help: MCP_HELP, run: mcp }],
  ["approvals", { help: APPROVALS_HELP, run: approvals }],
  ["rules", { help: RULES_HELP, run: rules }],
  ["inbox", { help: INBOX_HELP, run: inbox }],
  ["serve", { help: SERVE_HELP, run: serve }],
  ["people", { help: PEOPLE_HELP, run: people }],
  ["audit", { help: AUDIT_HELP, run: audit }],
  ["dashboard", { help: DASHBOARD_HELP, run: dashboard }],
  ["run", { help: RUN_HELP, run }],
]);

function help(command: Command | undefined): string {
  return (
    command?.help ?? [...Array.from(COMMANDS.values(), (it) => it.help), "gatewright --help | --version"].join("\n\n")
  );
}

/** These quote what a program printed. Any other error stays on one line. */
const QUOTING_CODES = ["unknown_runner", "setup_failed", "no_sandbox"];

function complainOf(error: unknown): void {
  const code = String((error as CodedError).code);
  if (QUOTING_CODES.includes(code)) complainInLines(messageOf(error));
  // The flag parser's messages have several lines.
  else complain(code.startsWith("ERR_PARSE_ARGS") ? messageOf(error).replaceAll("\n", " ") : messageOf(error));
}

function requireRecentNode(): void {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major > 20 || (major === 20 && minor >= 12)) return;
  throw codedError("unsupported_platform", `Node 20.12 or later is needed, and this is ${process.version}`);
}

async function runCommand(args: string[]): Promise<number> {
  requireRecentNode();
  const [name = "", ...rest] = args;
  const command = COMMANDS.get(name);
  const own = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  if (own.includes("--help") || own.includes("-h")) console.log(help(command));
  else if (own.includes("--version")) console.log(version());
  else if (command) return command.run(rest);
  else throw argumentError(`${name ? `there is no command called ${describe(name)}` : "name a command"}; see --help`);
  return 0;
}

export async function main(): Promise<void> {
  // A reader such as `head` may close the pipe early. The exit code should still be the command's own.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") return;
    complain(error.message);
    process.exit(2);
  });

  // Progress that nobody can see any more must not end a run.
  process.stderr.on("error", () => {});

  process.exitCode = await runCommand(process.argv.slice(2)).catch((error: unknown) => {
    complainOf(error);
    return 2;
  });
}
