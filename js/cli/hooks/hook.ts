// What an agent calls when a conversation starts, and when it would stop. It always exits 0 with JSON: to these agents
// exit 2 means "go on working", and other failures pass unseen.

import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { text as readText } from "node:stream/consumers";
import { parseArgs } from "node:util";
import { members, text } from "../../arguments.js";
import { codedError, messageOf } from "../../errors.js";
import type { Answer } from "../../verify/stop.js";
import { after, onAbort } from "../../waiting.js";
import { parseFile } from "../files.js";
import { stopOnSignals } from "../signals.js";
import { printableJson, printableLines } from "../terminal.js";
import { type Agent, readAgent, START_EVENT } from "./agents.js";
import { Conversation } from "./conversation.js";
import { stopTimeoutMs } from "./settings.js";

export const HOOK_HELP = `gatewright hook claude|codex|gemini [--log FILE]
  What the hooks from init call, with the agent's event on standard input.
  --log FILE  append each result as a JSON line`;

/** The agent kills a hook at its limit without a word to the person, so this much of it is kept for saying so. */
const SPARE_SHARE = 0.2;
const MAX_SPARE_MS = 15_000;

function timeLimit(agent: Agent, cwd: string): number {
  let folder = cwd;
  while (!existsSync(join(folder, agent.file)) && folder !== dirname(folder)) folder = dirname(folder);
  const file = join(folder, agent.file);
  const limitMs = existsSync(file)
    ? parseFile(file, (settings) => stopTimeoutMs(settings, agent))
    : agent.defaultTimeoutMs;
  return limitMs - Math.min(limitMs * SPARE_SHARE, MAX_SPARE_MS) - process.uptime() * 1000;
}

async function stopInTime(conversation: Conversation, agent: Agent): Promise<Answer> {
  const controller = new AbortController();
  const stopWith = (message: string) => (): void => controller.abort(codedError("aborted", message));
  onAbort(stopOnSignals(), stopWith("it was stopped"));
  const cancel = after(
    timeLimit(agent, conversation.cwd),
    stopWith(`it ran out of time; raise the hook's timeout in ${agent.file}`),
  );
  try {
    return await conversation.stop(controller.signal);
  } catch (error) {
    throw controller.signal.reason ?? error;
  } finally {
    cancel();
  }
}

async function answer(args: string[]): Promise<object> {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: { log: { type: "string" } } });
  const agent = readAgent(positionals[0], "the agent");
  const event = members(JSON.parse(await readText(process.stdin)), "the event", {
    session_id: text,
    cwd: text,
    hook_event_name: text,
  });
  const conversation = new Conversation([agent.name, event.session_id], resolve(event.cwd), values.log);
  if (event.hook_event_name === START_EVENT) await conversation.start();
  if (event.hook_event_name !== agent.stopEvent) return {};
  const { forAgent, forPerson } = await stopInTime(conversation, agent);
  return {
    ...(forAgent && { decision: agent.refusal, reason: forAgent }),
    ...(forPerson && { systemMessage: printableLines(forPerson) }),
  };
}

export async function hook(args: string[]): Promise<number> {
  const failure = (error: unknown): object => ({
    systemMessage: printableLines(`gatewright: the work is NOT verified, since the hook failed: ${messageOf(error)}`),
  });
  console.log(printableJson(await answer(args).catch(failure)));
  return 0;
}
