// What an agent calls when a conversation starts, and when it would stop. It always exits 0 with JSON: to these agents
// exit 2 means "go on working", and other failures pass unseen.

import { delimiter, resolve } from "node:path";
import { text as readText } from "node:stream/consumers";
import { parseArgs } from "node:util";
import { codedError, messageOf } from "../../errors.js";
import { checkoutAround, isWithin } from "../../node/paths.js";
import type { Answer } from "../../verify/stop.js";
import { after, onAbort } from "../../waiting.js";
import { Saved } from "../saved.js";
import { stopOnSignals } from "../signals.js";
import { type Agent, callerOf, readAgent } from "./agents.js";
import { Conversation } from "./conversation.js";
import { answerFor, type HookEvent, readEvent } from "./protocol.js";
import { keepStateInReach } from "./reach.js";
import { findHook } from "./settings.js";
import { TOOL_FLAGS_HELP } from "./tools/flags.js";
import { toolHook } from "./tools/hook.js";
import { startConversation } from "./tools/start.js";

export const HOOK_HELP = `gatewright hook claude|codex|gemini|copilot|cursor [--log FILE]
  What the hooks from init call, with the agent's event on standard input.
  --log FILE  append each result as a JSON line

gatewright hook claude|codex|gemini|copilot --rules FILE [--db FILE|URL] | --gate URL [--wait TIME]
  The same, before and after each of the agent's own tools. Whatever goes wrong, the tool is denied.
${TOOL_FLAGS_HELP}`;

/** The agent kills a hook at its limit without a word to the person, so this much of it is kept for saying so. */
const SPARE_SHARE = 0.2;
const MAX_SPARE_MS = 15_000;

const failure = (error: unknown): Answer => ({
  forPerson: `gatewright: the work is NOT verified, since the hook failed: ${messageOf(error)}`,
  warns: true,
});

/** The agent can put a program in the checkout's folders on PATH. Only the tests may use those, so this gives theirs. */
function distrustCheckout(cwd: string): { PATH: string } {
  const [root, { PATH = "" }] = [checkoutAround(cwd), process.env];
  const isOutside = (folder: string): boolean => !isWithin(root, resolve(folder));
  const folders = PATH.split(delimiter);
  process.env.PATH = [...folders.filter(isOutside), ...folders.filter((it) => !isOutside(it))].join(delimiter);
  return { PATH };
}

/** `named` is the agent whose settings hold the hook. */
async function stopInTime(conversation: Conversation, named: Agent, env: { PATH: string }): Promise<Answer> {
  const controller = new AbortController();
  const stopWith = (message: string) => (): void => controller.abort(codedError("aborted", message));
  onAbort(stopOnSignals(), stopWith("it was stopped"));
  const limitMs = findHook(named, "stop", conversation.cwd)?.timeoutMs ?? named.defaultTimeoutMs;
  const cancel = after(
    limitMs - Math.min(limitMs * SPARE_SHARE, MAX_SPARE_MS) - process.uptime() * 1000,
    stopWith(`it ran out of time; raise the hook's timeout in ${named.file}`),
  );
  try {
    return await conversation.stop(env, controller.signal);
  } catch (error) {
    throw controller.signal.reason ?? error;
  } finally {
    cancel();
  }
}

async function answer(caller: Agent, named: Agent, event: HookEvent, log: string | undefined): Promise<Answer> {
  if (event.kind === "other" || (caller !== named && findHook(caller, "stop", event.cwd))) return {};
  keepStateInReach(caller);
  const conversation = new Conversation(caller, event, log);
  const env = distrustCheckout(conversation.cwd);
  if (event.kind === "stop") return stopInTime(conversation, named, env);
  await conversation.start();
  return {};
}

/** Cursor is told by a prompt, which ends in another stop. That one must not be answered with the same news. */
function onceATurn(event: HookEvent, given: Answer): Answer {
  if (event.kind !== "stop") return {};
  const told = new Saved<{ hasWarned: boolean }>("conversations", ["cursor", event.session, "told"]);
  const isRepeat = event.isFollowUp && told.read()?.hasWarned === true;
  told.write({ hasWarned: given.warns === true && !given.forAgent });
  return { ...given, warns: given.warns && !isRepeat };
}

export async function hook(args: string[]): Promise<number> {
  if (args.some((it) => /^--(rules|gate|db|table|wait)(=|$)/.test(it))) return toolHook(args, startConversation);
  let caller: Agent | undefined;
  let event: HookEvent | undefined;
  let given: Answer;
  try {
    caller = readAgent(args[0], "the agent");
    const named = caller;
    const payload: unknown = JSON.parse(await readText(process.stdin));
    caller = callerOf(named, payload);
    event = readEvent(caller, payload);
    const { values } = parseArgs({ args, allowPositionals: true, options: { log: { type: "string" } } });
    given = await answer(caller, named, event, values.log).catch(failure);
    if (caller.name === "cursor") given = onceATurn(event, given);
  } catch (error) {
    given = { ...failure(error), warns: !event?.isFollowUp };
  }
  for (const line of answerFor(caller, given)) console.log(line);
  return 0;
}
