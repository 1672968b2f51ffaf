// `list`, `history` and `export`.

import { once } from "node:events";
import { withoutSecrets } from "../../approval/desk/secrets.js";
import type { CallStory, PendingAsk } from "../../approval/gate/types.js";
import { oneOf, optional } from "../../arguments.js";
import { CALL_STATUSES } from "../../generated/tables.js";
import { withoutAskSecrets, withoutEditSecrets } from "../../inbox/secrets.js";
import { wholeNumber } from "../flags.js";
import { complain, printableJson } from "../terminal.js";
import { askSummary, storySummary } from "./display.js";
import type { Flags } from "./flags.js";
import { readMoment } from "./moment.js";
import type { Answering } from "./remote-gate.js";

const PAGE = 200;
const HISTORY_CALLS = 100;

/** False once nobody reads any more. */
async function print(text: string): Promise<boolean> {
  if (process.stdout.write(`${text}\n`)) return true;
  if (!process.stdout.writable) return false;
  return once(process.stdout, "drain").then(
    () => true,
    () => false,
  );
}

async function printAll<Item>(
  items: AsyncIterable<Item>,
  limit: number,
  textOf: (item: Item) => string,
): Promise<{ count: number; hasMore: boolean }> {
  let count = 0;
  for await (const item of items) {
    if (count === limit) return { count, hasMore: true };
    count++;
    if (!(await print(textOf(item)))) break;
  }
  return { count, hasMore: false };
}

function filterOf({ run, tool, status, since }: Flags) {
  return {
    runId: run,
    tool,
    status: optional(oneOf(CALL_STATUSES))(status, "--status"),
    since: since === undefined ? undefined : readMoment(since, "--since"),
  };
}

const limitOf = ({ limit }: Flags, usual = Infinity): number =>
  limit === undefined ? usual : wholeNumber(limit, "--limit", 1);

async function* asksIn(gate: Answering, flags: Flags): AsyncGenerator<PendingAsk> {
  const { runId, tool, since = 0 } = filterOf(flags);
  for (let page = await gate.pending({ runId, limit: PAGE }); page.length > 0; ) {
    yield* page.filter((ask) => (tool ?? ask.tool) === ask.tool && ask.askedAt >= since);
    page = page.length < PAGE ? [] : await gate.pending({ runId, limit: PAGE, after: page.at(-1) });
  }
}

/** Newest first. */
export async function* storiesIn(gate: Answering, flags: Flags): AsyncGenerator<CallStory> {
  const filter = filterOf(flags);
  let cursor: string | undefined;
  do {
    const page = await gate.history({ ...filter, limit: PAGE, cursor });
    yield* page.items;
    cursor = page.cursor;
  } while (cursor !== undefined);
}

async function* reversed<Item>(items: AsyncIterable<Item>): AsyncGenerator<Item> {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  yield* all.reverse();
}

const storyJson = (story: CallStory): string => printableJson(withoutEditSecrets(story, withoutSecrets));

/** Oldest first: the open asks, or the calls of another status. */
export async function listCalls(gate: Answering, flags: Flags): Promise<void> {
  const { json, status = "pending", run, tool, since } = flags;
  const { count } = await (status === "pending"
    ? printAll(asksIn(gate, flags), limitOf(flags), json ? printableJson : askSummary)
    : printAll(reversed(storiesIn(gate, flags)), limitOf(flags), json ? storyJson : storySummary));
  if (count > 0 || json) return;
  if (status !== "pending") console.log("No call fits.");
  else console.log((run ?? tool ?? since) === undefined ? "No ask is open." : "No open ask fits.");
}

export async function printHistory(gate: Answering, flags: Flags): Promise<void> {
  const textOf = flags.json ? storyJson : storySummary;
  const { count, hasMore } = await printAll(storiesIn(gate, flags), limitOf(flags, HISTORY_CALLS), textOf);
  if (count === 0 && !flags.json) console.log("No call fits.");
  if (hasMore && flags.limit === undefined) complain(`these are the latest ${count}; --limit gives more`);
}

/** A record or an open ask, with the rest of its story beside its own members. An ask has no `gate`, so it is no decision. */
function logLine(call: CallStory): string {
  const { record, ask, ...story } = withoutEditSecrets(call, withoutSecrets);
  return printableJson({ ...(ask ? withoutAskSecrets(ask, withoutSecrets) : record), ...story });
}

export async function exportCalls(gate: Answering, flags: Flags): Promise<void> {
  await printAll(storiesIn(gate, flags), limitOf(flags), logLine);
}
