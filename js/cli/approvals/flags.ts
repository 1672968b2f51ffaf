// The words after `approvals`, and the flags that each takes. One that it doesn't take is refused, never passed over.

import { parseArgs } from "node:util";
import { oneOf } from "../../arguments.js";
import { argumentError } from "../../errors.js";
import { DATABASE_FLAGS } from "./database.js";

const text = { type: "string" } as const;
const FLAGS = {
  ...DATABASE_FLAGS,
  gate: text,
  json: { type: "boolean" },
  run: text,
  tool: text,
  status: text,
  since: text,
  limit: text,
  as: text,
  group: { type: "string", multiple: true },
  note: text,
  edit: text,
  policy: text,
  rules: text,
  before: text,
} as const;

const parse = (args: string[]) => parseArgs({ args, allowPositionals: true, tokens: true, options: FLAGS });

export type Flags = ReturnType<typeof parse>["values"];

interface Form {
  /** The word that must follow it, if any. */
  operand?: "ID" | "RUN";
  flags: (keyof Flags)[];
}

const EVERYWHERE = ["db", "table", "gate", "json"];
const LISTING: Form = { flags: ["run", "tool", "status", "since", "limit"] };
const DECISION: Form = { operand: "ID", flags: ["as", "group", "note"] };

const FORMS = {
  list: LISTING,
  history: LISTING,
  export: LISTING,
  show: { operand: "ID", flags: [] },
  approve: { operand: "ID", flags: [...DECISION.flags, "edit", "policy", "rules"] },
  deny: DECISION,
  revoke: DECISION,
  sweep: { flags: [] },
  close: { operand: "RUN", flags: [] },
  prune: { flags: ["before"] },
} satisfies Record<string, Form>;

export type Action = keyof typeof FORMS;
const ACTIONS = Object.keys(FORMS) as Action[];

export interface Command {
  action: Action;
  /** Empty if it takes none. */
  operand: string;
  flags: Flags;
}

function requireTaken(action: Action, name: string): void {
  const takers = ACTIONS.filter((it) => (FORMS[it].flags as string[]).includes(name));
  if (EVERYWHERE.includes(name) || takers.includes(action)) return;
  throw argumentError(`${action} takes no --${name}, which is for ${takers.join(", ")}`);
}

export function readCommand(args: string[]): Command {
  const { values: flags, positionals, tokens } = parse(args);
  const [word, ...operands] = positionals;
  const action = oneOf(ACTIONS)(word, "the word after approvals");
  const { operand }: Form = FORMS[action];
  if (operands.length !== (operand ? 1 : 0))
    throw argumentError(`${action} takes ${operand ? `one ${operand}` : "no ID"}`);
  const names = tokens.flatMap((token) => (token.kind === "option" ? [token.name] : []));
  for (const [at, name] of names.entries()) {
    requireTaken(action, name);
    if (name !== "group" && names.indexOf(name) < at) throw argumentError(`--${name} can be given only once`);
  }
  return { action, operand: operands[0] ?? "", flags };
}
