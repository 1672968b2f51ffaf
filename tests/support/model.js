// A scripted model on loopback, which speaks the three makers' streaming protocols.

import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

/** Copilot CLI has its own name for the shell, and asks what each command is for. */
function anthropic(
  { command, say, calls = command ? [{ input: { command, description: "Work" } }] : [] },
  turn,
  tools,
) {
  const shell = tools.find((it) => it.name === "bash")?.name ?? "Bash";
  const blocks = calls.map(({ id, name = shell, input }, index) => [
    { type: "tool_use", id: id ?? `toolu_${turn}_${index}`, name, input: {} },
    { type: "input_json_delta", partial_json: JSON.stringify(input) },
  ]);
  if (say)
    blocks.push([
      { type: "text", text: "" },
      { type: "text_delta", text: say },
    ]);
  const usage = { input_tokens: 1, output_tokens: 1 };
  return [
    {
      type: "message_start",
      message: { id: `msg_${turn}`, type: "message", role: "assistant", model: "scripted", content: [], usage },
    },
    ...blocks.flatMap(([content_block, delta], index) => [
      { type: "content_block_start", index, content_block },
      { type: "content_block_delta", index, delta },
      { type: "content_block_stop", index },
    ]),
    { type: "message_delta", delta: { stop_reason: calls.length > 0 ? "tool_use" : "end_turn" }, usage },
    { type: "message_stop" },
  ];
}

/** Codex takes a patch as plain text, and any other input as JSON. */
function openaiCall({ name, input }, call_id) {
  if (typeof input === "string") return { type: "custom_tool_call", call_id, name, input };
  return { type: "function_call", call_id, name, arguments: JSON.stringify(input) };
}

function openai(
  { command, say, calls = command ? [{ name: "exec_command", input: { cmd: command, login: false } }] : [] },
  turn,
) {
  const items = calls.map((call, index) => openaiCall(call, `call_${turn}_${index}`));
  if (say)
    items.push({
      type: "message",
      id: `msg_${turn}`,
      role: "assistant",
      content: [{ type: "output_text", text: say }],
    });
  const response = { id: `resp_${turn}` };
  return [
    { type: "response.created", response },
    ...items.map((item) => ({ type: "response.output_item.done", item })),
    { type: "response.completed", response },
  ];
}

function google({ command, say, calls = command ? [{ name: "run_shell_command", input: { command } }] : [] }) {
  const parts = say ? [{ text: say }] : calls.map(({ name, input }) => ({ functionCall: { name, args: input } }));
  return [{ candidates: [{ content: { role: "model", parts }, finishReason: "STOP" }] }];
}

const PROTOCOLS = [
  [/\/v1\/messages(\?|$)/, anthropic],
  [/\/responses$/, openai],
  [/:streamGenerateContent/, google],
];

/** Answers each request that offers tools with the script's next step: `{ command }`, `{ calls }` or `{ say }`. `heard` has those requests. */
export async function serveModel(t, script) {
  const heard = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const [, eventsOf] = PROTOCOLS.find(([path]) => path.test(request.url)) ?? [];
    if (eventsOf === undefined) return response.writeHead(404).end();
    const { tools = [] } = JSON.parse(body);
    const step = tools.length > 0 ? script[heard.push(body) - 1] : undefined;
    const events = eventsOf(step ?? { say: "Nothing more." }, heard.length, tools);
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(events.map((it) => `${it.type ? `event: ${it.type}\n` : ""}data: ${JSON.stringify(it)}\n\n`).join(""));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, heard };
}
