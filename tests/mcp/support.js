import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { DatabaseSync } from "node:sqlite";
import * as v2 from "@modelcontextprotocol/client";
import * as v2Stdio from "@modelcontextprotocol/client/stdio";
import * as v1 from "@modelcontextprotocol/sdk/client/index.js";
import * as v1Stdio from "@modelcontextprotocol/sdk/client/stdio.js";
import { ElicitRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { createApprovalGate } from "gatewright";
import { createSqliteStore } from "gatewright/sql";
import { CLI } from "../support/cli.js";
import { ROOT, tempFolder, until } from "../support/index.js";

const serverOf = (name) => [process.execPath, `${ROOT}node_modules/@modelcontextprotocol/server-${name}/dist/index.js`];
export const filesystem = (folder) => [...serverOf("filesystem"), folder];
export const EVERYTHING = serverOf("everything");
export const BANK = [process.execPath, join(import.meta.dirname, "bank.js")];
export const MIRROR = [process.execPath, join(import.meta.dirname, "mirror.js")];

export const CLIENTS = {
  "SDK 1": { sdk: v1, stdio: v1Stdio },
  "SDK 2": { sdk: v2, stdio: v2Stdio },
  "SDK 2 on 2026-07-28": { sdk: v2, stdio: v2Stdio, options: { versionNegotiation: { mode: { pin: "2026-07-28" } } } },
};

export const textOf = ({ content }) => content.map(({ text }) => text).join("\n");

/** A store that doesn't exist yet, and the ways in which others reach it. */
export function newStore() {
  const db = join(tempFolder(), "state/approvals.db");
  const gate = () => createApprovalGate({ store: createSqliteStore(new DatabaseSync(db)) });
  return {
    db,
    gate,
    approvals: (...args) => spawnSync(process.execPath, [CLI, "approvals", ...args, "--db", db], { encoding: "utf8" }),
    statuses: async () => (await gate().history()).items.map(({ status }) => status).reverse(),
    stories: async () => (await gate().history()).items.reverse(),
    /** Every byte of it, free pages too. */
    bytes: () =>
      [db, `${db}-wal`]
        .filter(existsSync)
        .map((file) => readFileSync(file, "latin1"))
        .join(),
    async nextAsk() {
      await until(async () => (await gate().pending()).length > 0);
      return (await gate().pending())[0];
    },
  };
}

/** A real client of any command, until the test ends. With `elicit`, it answers forms. */
export async function connectTo(t, [command, ...args], { kind = "SDK 1", elicit } = {}) {
  const { sdk, stdio, options } = CLIENTS[kind];
  const client = new sdk.Client(
    { name: "tests", version: "1" },
    { ...options, capabilities: elicit ? { elicitation: {} } : {} },
  );
  if (elicit) client.setRequestHandler(sdk === v1 ? ElicitRequestSchema : "elicitation/create", elicit);
  const transport = new stdio.StdioClientTransport({
    command,
    args,
    env: { HOME: tempFolder() },
    stderr: "ignore",
    maxBufferSize: 1e8,
  });
  t.after(() => client.close());
  await client.connect(transport);
  const call = (name, args, options) =>
    client.callTool({ name, arguments: args }, ...(sdk === v1 ? [undefined, options] : [options]));
  return { client, call, transport };
}

export const proxy = ({ db }, ...args) => [process.execPath, CLI, "mcp", "--db", db, ...args];

/** The proxy with no SDK in front of it. */
export function startRaw(t, [command, ...args]) {
  const child = spawn(command, args, { stdio: ["pipe", "pipe", "ignore"] });
  t.after(() => child.kill("SIGKILL"));
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    child,
    send: (message) =>
      child.stdin.write(`${JSON.stringify(Array.isArray(message) ? message : { jsonrpc: "2.0", ...message })}\n`),
    next: async () => JSON.parse((await lines.next()).value),
  };
}

export const TOY = [process.execPath, join(import.meta.dirname, "toy.js")];

/** A proxy that has been through the handshake, and is spoken to in text. It gives each reply as text. */
export async function startText(t, [command, ...args], env = {}) {
  const child = spawn(command, args, { env: { PATH: process.env.PATH, XDG_STATE_HOME: tempFolder(), ...env } });
  t.after(() => child.kill("SIGKILL"));
  const [exited, lines] = [once(child, "close"), createInterface({ input: child.stdout })[Symbol.asyncIterator]()];
  let [errors, count] = ["", 0];
  child.stdin.on("error", () => {});
  child.stderr.on("data", (chunk) => {
    errors += chunk;
  });
  const next = async () => (await lines.next()).value ?? "the proxy has exited";
  const exchange = (line) => {
    child.stdin.write(`${line}\n`);
    return next();
  };
  const request = (method, params = "{}") =>
    exchange(`{"jsonrpc":"2.0","id":${++count},"method":"${method}","params":${params}}`);
  const hello = await request(
    "initialize",
    '{"protocolVersion":"2025-11-25","capabilities":{},"clientInfo":{"name":"tests","version":"1"}}',
  );
  child.stdin.write('{"jsonrpc":"2.0","method":"notifications/initialized"}\n');
  return {
    child,
    hello,
    exited,
    next,
    exchange,
    request,
    errors: () => errors,
    call: (args = "{}", name = "query") => request("tools/call", `{"name":"${name}","arguments":${args}}`),
    stop: (signal) => (signal ? child.kill(signal) : child.stdin.end()) && exited,
  };
}
