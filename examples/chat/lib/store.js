// One SQLite file holds the chats and the gate's calls, so both outlast the process.

import { DatabaseSync } from "node:sqlite";
import { createApprovalGate } from "gatewright";
import { createSqliteStore } from "gatewright/sql";

const database = new DatabaseSync("chat.db", { timeout: 5000 });
database.exec("CREATE TABLE IF NOT EXISTS chats (id TEXT PRIMARY KEY, messages TEXT NOT NULL)");

export const gate = createApprovalGate({
  store: createSqliteStore(database),
  keepArgs: true,
  policy: ({ args }) => (args.dollars <= 50 ? "allow" : { verdict: "ask", rule: "over $50" }),
});

export function loadChat(id) {
  return JSON.parse(database.prepare("SELECT messages FROM chats WHERE id = ?").get(id)?.messages ?? "[]");
}

export function saveChat(id, messages) {
  database.prepare("REPLACE INTO chats VALUES (?, ?)").run(id, JSON.stringify(messages));
}
