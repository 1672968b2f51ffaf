import assert from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import { connectTo, EVERYTHING, newStore, proxy, textOf } from "../../tests/mcp/support.js";
import { tempFolder } from "../../tests/support/index.js";
import { race, row } from "../measure.js";

const closers = [];
const echoOf = async (command) => {
  const { call } = await connectTo({ after: (close) => closers.push(close) }, command);
  return async () => assert.equal(textOf(await call("echo", { message: "hello" })), "Echo: hello");
};
const [direct, gated] = [
  await echoOf(EVERYTHING),
  await echoOf(proxy(newStore(), "--allow", "echo", "--", ...EVERYTHING)),
];

// As durable as the proxy's own store, but a table with no index.
const database = new DatabaseSync(`${tempFolder()}/floor.db`);
database.exec("PRAGMA journal_mode = WAL; CREATE TABLE floor (body TEXT)");
const commit = database.prepare("INSERT INTO floor VALUES ('a row')");

async function floor() {
  for (const _ of [1, 2]) {
    await direct();
    commit.run();
  }
}

await race([gated, floor], 1000);
row(
  "an allowed call through `gatewright mcp`",
  "two direct calls and two SQLite commits",
  await race([gated, floor], 2001),
);
await Promise.all(closers.map((close) => close()));
