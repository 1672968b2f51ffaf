import { parseArgs } from "node:util";
import { oneOf } from "../../arguments.js";
import { argumentError } from "../../errors.js";
import { createPeople, type People, type Person } from "../../server/people.js";
import { DATABASE_FLAGS, DATABASE_HELP, openDatabase } from "../approvals/database.js";
import { timeOf } from "../approvals/display.js";
import { printable, printableJson } from "../terminal.js";

export const PEOPLE_HELP = `gatewright people add NAME | list | set NAME | revoke NAME | remove NAME
  Says who may use gatewright serve. add prints a new token, last; it is stored only as a hash.
  set replaces a person's groups or address, and revoke ends their tokens and sessions.
${DATABASE_HELP}
  --group NAME        for add and set: a group that rules can name as group:NAME; may be repeated
  --no-groups         for set: takes them out of every group
  --email ADDRESS     for add and set: lets them sign in through the OpenID provider
  --agent             for add: a token for their agents, which can only ask. For revoke: only those tokens
  --no-token          for add: they will only sign in through the provider
  --token ID          for revoke: only the token that list shows with this id
  --json              for list: one JSON object a line`;

const [text, flag] = [{ type: "string" }, { type: "boolean" }] as const;
const FLAGS = {
  ...DATABASE_FLAGS,
  group: { type: "string", multiple: true },
  "no-groups": flag,
  email: text,
  agent: flag,
  "no-token": flag,
  token: text,
  json: flag,
} as const;
const readFlags = (args: string[]) => parseArgs({ args, allowPositionals: true, options: FLAGS });
type Flags = ReturnType<typeof readFlags>["values"];

/** To pass over a flag could revoke more than was meant, or less. */
const TAKES = {
  add: ["group", "email", "agent", "no-token"],
  list: ["json"],
  set: ["group", "no-groups", "email"],
  revoke: ["agent", "token"],
  remove: [],
} satisfies Record<string, (keyof Flags)[]>;
type Action = keyof typeof TAKES;

const CLASHES = [
  ["agent", "group"],
  ["agent", "no-token"],
  ["group", "no-groups"],
] as const;

function checkFlags(action: Action, flags: Flags): void {
  const taken: string[] = [...Object.keys(DATABASE_FLAGS), ...TAKES[action]];
  const stray = Object.keys(flags).find((name) => !taken.includes(name));
  if (stray) throw argumentError(`${action} takes no --${stray}`);
  const clash = CLASHES.find((names) => names.every((name) => flags[name]));
  if (clash) throw argumentError(`--${clash[0]} can't go with --${clash[1]}`);
  if (action === "set" && !TAKES.set.some((name) => flags[name])) {
    throw argumentError("set needs --group, --no-groups or --email");
  }
}

function personText({ name, email, groups, tokens }: Person): string {
  const lines = [
    [name, email !== name && email, ...groups.map((group) => `group:${group}`)].filter(Boolean).join("  "),
    ...tokens.map(({ id, kind, madeAt }) => `  ${id}  ${timeOf(madeAt)}  ${kind}'s token`),
  ];
  return lines.map(printable).join("\n");
}

const ACTIONS: Record<Action, (people: People, name: string, flags: Flags) => Promise<string>> = {
  async add(people, name, { group: groups, email, agent, "no-token": hasNone }) {
    const kind = agent ? "agent" : hasNone ? "none" : "person";
    const { person, token } = await people.add(name, { groups, email, token: kind });
    if (token === undefined) return personText(person);
    const use = agent
      ? "It can only ask: give it to their agents as $GATEWRIGHT_TOKEN"
      : "It can approve: keep it from any agent";
    return `${personText(person)}\nThis token is shown once. ${use}.\n${token}`;
  },
  async list(people, _, { json }) {
    const all = await people.list();
    return all.map(json ? printableJson : personText).join("\n") || (json ? "" : "Nobody has been added.");
  },
  async set(people, name, { group, email, "no-groups": hasNone }) {
    return personText(await people.set(name, { groups: hasNone ? [] : group, email }));
  },
  revoke: async (people, name, { token, agent }) => personText(await people.revoke(name, { id: token, agents: agent })),
  async remove(people, name) {
    await people.remove(name);
    return printable(`Removed ${name}, with their tokens and sessions.`);
  },
};

export async function people(args: string[]): Promise<number> {
  const { values: flags, positionals } = readFlags(args);
  const action = oneOf(Object.keys(TAKES) as Action[])(positionals[0], "the word after people");
  const takesName = action !== "list";
  if (positionals.length !== 1 + Number(takesName))
    throw argumentError(`${action} takes ${takesName ? "one" : "no"} NAME`);
  checkFlags(action, flags);
  const { store, close } = await openDatabase(flags, action === "add");
  const said = await ACTIONS[action](createPeople(store), positionals[1] ?? "", flags).finally(close);
  if (said) console.log(said);
  return 0;
}
