import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { buildSync } from "esbuild";
import { createPeople } from "gatewright/server";
import { CLI } from "../support/cli.js";
import { connect as connectDatabase } from "../support/databases.js";
import { ROOT, tempFolder, until } from "../support/index.js";

export const POLICY = join(import.meta.dirname, "policy.js");
export const OWN_PAGE = { "x-gatewright-inbox": "1" };

const envWith = (more) => ({ PATH: process.env.PATH, HOME: tempFolder(), NODE_NO_WARNINGS: "1", ...more });

/** Runs a command to its end, perhaps with a token. */
export function command(args, token) {
  return spawnSync(process.execPath, [CLI, ...args], { encoding: "utf8", env: envWith({ GATEWRIGHT_TOKEN: token }) });
}

/** `gatewright serve` on loopback, until the test ends. Its rate has room for a test that polls. */
export async function startServer(t, db, flags = [], env = {}) {
  const rules = flags.includes("--rules") ? [] : ["--policy", POLICY];
  const child = spawn(process.execPath, [CLI, "serve", "--db", db, ...rules, "--rate", "100000", ...flags], {
    env: envWith(env),
  });
  t.after(() => child.kill("SIGKILL"));
  const exited = once(child, "exit");
  let errors = "";
  child.stderr.on("data", (part) => {
    errors += part;
  });
  for await (const line of createInterface({ input: child.stdout })) {
    const url = line.match(/http:\S+/g).at(-1);
    return { url, port: new URL(url).port, errors: () => errors, stop: (signal) => child.kill(signal) && exited };
  }
  throw new Error(`the server ended: ${errors}`);
}

/** Ann and Bob may release, and Cy may not. Sam and Cy have agents. */
export async function addTeam(people) {
  const tokenOf = async (name, options) => (await people.add(name, options)).token;
  return {
    ann: await tokenOf("ann", { groups: ["release"] }),
    bob: await tokenOf("bob", { groups: ["release"] }),
    cy: await tokenOf("cy", { groups: ["support"] }),
    sam: await tokenOf("sam"),
    samsAgent: await tokenOf("sam", { token: "agent" }),
    cysAgent: await tokenOf("cy", { token: "agent" }),
  };
}

/** A database with that team in it. */
export async function newTeam(t, db = join(tempFolder(), "team.db")) {
  const database = connectDatabase(db);
  t.after(() => database.close());
  const store = database.store();
  const people = createPeople(store);
  return { db, store, people, tokens: await addTeam(people) };
}

/** Sends requests to a server's URL, or through a handler's own `fetch`. Each gives `[status, body, headers]`. */
export function clientOf(url, send = fetch) {
  const ask = async (token, route, body, headers = {}) => {
    const response = await send(
      new Request(new URL(route, url), {
        method: body === undefined ? "GET" : "POST",
        headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
        body: typeof body === "object" ? JSON.stringify(body) : body,
        redirect: "manual",
      }),
    );
    const isJson = response.headers.get("content-type")?.includes("json");
    return [response.status, await (isJson ? response.json() : response.text()), response.headers];
  };
  return {
    ask,
    /** Makes a request, and gives the body that collects it. */
    async open(token, tool, more) {
      const body = requestFor(tool, more);
      return { ...body, id: (await ask(token, "request", body))[1].id, waitMs: 0 };
    },
    /** The headers of a page that has signed in with this token. */
    async signIn(token) {
      const [, , headers] = await ask(undefined, "sign-in", { token }, OWN_PAGE);
      return { ...OWN_PAGE, cookie: headers.get("set-cookie").split(";")[0] };
    },
    async nextAsk(token) {
      await until(async () => (await ask(token, "pending", {}))[1].length > 0);
      return (await ask(token, "pending", {}))[1][0];
    },
  };
}

export function callOf(tool, more) {
  return { runId: "run", callId: crypto.randomUUID(), tool, args: { n: crypto.randomUUID() }, ...more };
}

export const requestFor = (tool, more) => ({ call: callOf(tool, more), scope: "laptop", ticket: crypto.randomUUID() });

let remote;

/** The client that the proxy and the hooks use, which the package doesn't export. */
export async function remoteDesk(url, token) {
  remote ??= (() => {
    const outfile = join(tempFolder(), "remote.mjs");
    const entryPoints = [`${ROOT}js/cli/approvals/remote.ts`];
    buildSync({ entryPoints, outfile, bundle: true, platform: "node", format: "esm" });
    return import(outfile);
  })();
  const { openRemoteDesk } = await remote;
  process.env.GATEWRIGHT_TOKEN = token;
  try {
    return openRemoteDesk(url);
  } finally {
    delete process.env.GATEWRIGHT_TOKEN;
  }
}

/** A load balancer, which gives each connection to the next port that is open. It cuts one whose answer `loses` picks. */
export async function startBalancer(t, ports, loses = () => false) {
  const sockets = new Set();
  let turn = 0;
  function forward(client, at, others) {
    const copy = connect({ port: ports[at % ports.length], host: "127.0.0.1", noDelay: true });
    let isConnected = false;
    copy.on("connect", () => {
      isConnected = true;
      client.pipe(copy);
    });
    copy.on("data", (part) => (loses(String(part)) ? client.destroy() : client.write(part)));
    copy.on("error", () => {});
    copy.on("close", () => (isConnected || others === 0 ? client.destroySoon() : forward(client, at + 1, others - 1)));
    client.on("close", () => copy.destroy());
  }
  const server = createServer({ noDelay: true }, (client) => {
    sockets.add(client);
    client.on("error", () => {}).on("close", () => sockets.delete(client));
    forward(client, turn++, ports.length - 1);
  });
  await once(server.listen({ port: 0, host: "127.0.0.1", backlog: 4096 }), "listening");
  t.after(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return `http://127.0.0.1:${server.address().port}/`;
}
