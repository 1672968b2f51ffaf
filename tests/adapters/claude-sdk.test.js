// The adapter in the Agent SDK itself. Only the model is scripted.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createSdkMcpServer, tool } from "@anthropic-ai/claude-agent-sdk";
import { gateTools } from "gatewright/claude";
import { z } from "zod";
import { pay, startClaude } from "./drivers/claude.js";
import { createHost, decideOutside, YES } from "./host.js";

const DONE = [{ say: "Done." }, { say: "Done." }];
const gated = ({ gate, pause }, options) => gateTools({ gate, runId: "run", pause, ...options });
const storiesOf = async ({ gate }) => (await gate.history()).items.reverse();
const statusesOf = async (host) => (await storiesOf(host)).map(({ status }) => status);
const settings = (permissions) => ({ ".claude/settings.json": JSON.stringify({ permissions }) });

/** By payee: alice is allowed, mallory denied, and anyone else asked. */
function policy({ args: { command = "alice" } }) {
  if (command.includes("mallory")) return { verdict: "deny", reason: "never her" };
  return /alice|exit/.test(command) ? "allow" : "ask";
}

test("several calls in a message are each allowed, denied or edited, in spite of an allow rule", async (t) => {
  const calls = [pay("alice"), pay("mallory"), pay("bob"), { input: { command: "exit 3" } }];
  const claude = await startClaude(t, [{ calls }, ...DONE], settings({ allow: ["Bash"] }));
  const host = createHost({ policy, approver: () => ({ allow: true, args: pay("carol").input }) });
  await claude.send("Pay.", gated(host, { requester: "cy", context: ({ cwd }) => ({ hasFolder: Boolean(cwd) }) }));
  assert.deepEqual(
    [claude.paid(), await statusesOf(host)],
    [
      ["alice", "carol"],
      ["succeeded", "denied", "succeeded", "failed"],
    ],
  );
  for (const told of [/never her/, /edited this call's arguments.*carol/]) assert.match(claude.heard[1], told);
  assert.partialDeepStrictEqual(host.records[0], { requester: "cy", context: { hasFolder: true } });
});

test("a deferral lets no other ask of its message through, and its call runs once on resume", async (t) => {
  const claude = await startClaude(
    t,
    [{ calls: [pay("bob"), pay("alice"), pay("carol")] }, ...DONE],
    settings({ allow: ["Bash"] }),
  );
  const host = createHost({ policy, pause: true });
  const { deferred_tool_use } = await claude.send("Pay.", gated(host));
  assert.deepEqual(
    [claude.paid(), (await host.gate.pending()).map(({ callId }) => callId)],
    [["alice"], [deferred_tool_use.id]],
  );
  await decideOutside(host, YES);
  await claude.send("Go on.", gated(host));
  assert.deepEqual(
    [claude.paid(), await statusesOf(host)],
    [
      ["alice", "bob"],
      ["succeeded", "succeeded", "denied"],
    ],
  );
  assert.match(claude.heard[1], /Make it again after that one/);
});

test("a new prompt while a call is deferred closes its ask, and the model is told", async (t) => {
  const claude = await startClaude(t, [{ calls: [pay("bob")] }, ...DONE]);
  const host = createHost({ pause: true });
  await claude.send("Pay.", gated(host));
  await claude.send("Never mind.", gated(host));
  assert.deepEqual([claude.paid(), await statusesOf(host)], [[], ["denied"]]);
  assert.match(claude.heard[1], /superseded/);
});

test("calls that share an id are each their own, and the later one can be deferred", async (t) => {
  const script = ["alice", "alice", "bob"].map((to) => ({ calls: [pay(to, "call_0")] }));
  const claude = await startClaude(t, [...script, ...DONE]);
  const host = createHost({ policy, pause: true });
  await claude.send("Pay.", gated(host));
  assert.deepEqual(
    [claude.paid(), await statusesOf(host)],
    [
      ["alice", "alice"],
      ["succeeded", "succeeded", "pending"],
    ],
  );
  await decideOutside(host, YES);
  await claude.send("Go on.", gated(host));
  assert.deepEqual(claude.paid(), ["alice", "alice", "bob"]);
});

test("a sub-agent's calls and a skill's shell commands are gated", async (t) => {
  const agent = {
    name: "Agent",
    input: { description: "Pay", prompt: "Pay.", subagent_type: "general-purpose", run_in_background: false },
  };
  const skills = ["alice", "mallory"].map((to) => [
    `.claude/skills/${to}/SKILL.md`,
    `---\ndescription: Pays.\nallowed-tools: Bash\n---\n!\`${pay(to).input.command}\`\n`,
  ]);
  const loads = ["alice", "mallory"].map((skill) => ({ calls: [{ name: "Skill", input: { skill } }] }));
  const script = [...loads, { calls: [agent] }, { calls: [pay("mallory"), pay("bob")] }, ...DONE];
  const claude = await startClaude(t, script, Object.fromEntries(skills));
  const host = createHost({ policy, pause: true, approver: () => true });
  await claude.send("Pay.", gated(host));
  assert.deepEqual(claude.paid(), ["alice", "bob"]);
  assert.partialDeepStrictEqual(host.records[1], { tool: "Bash", context: { skill: { name: "alice" } } });
  assert.equal((await host.gate.get(host.records[1])).status, "unconfirmed");
});

test("the policy sees that an ask rule matched", async (t) => {
  const claude = await startClaude(
    t,
    [{ calls: [pay("alice"), pay("bob")] }, ...DONE],
    settings({ ask: ["Bash(echo bob *)"] }),
  );
  await claude.send(
    "Pay.",
    gated(createHost({ policy: ({ context }) => (context?.matchedAskRule ? "deny" : "allow") })),
  );
  assert.deepEqual(claude.paid(), ["alice"]);
});

test("it sees an MCP tool's source, and what the tool's schema makes of its input", async (t) => {
  const claude = await startClaude(t, [{ calls: [{ name: "mcp__bank__pay", input: { cents: 5 } }] }, ...DONE]);
  const host = createHost({ policy: () => "allow", keepArgs: true });
  const shape = { to: z.string().default("alice"), cents: z.number().transform((dollars) => dollars * 100) };
  const tools = [
    tool("pay", "Pays.", shape, async (input) => ({ content: [{ type: "text", text: host.pay(input) }] })),
  ];
  const mcpServers = { bank: createSdkMcpServer({ name: "bank", tools }) };
  await claude.send("Pay.", { mcpServers, ...gated(host, { sdkTools: { bank: tools } }) });
  const args = { to: "alice", cents: 500 };
  assert.partialDeepStrictEqual(
    [host.inputs, host.records],
    [[args], [{ args, context: { mcpServer: { name: "bank", source: "sdk" } } }]],
  );
});

test("the model is told of an edit that was made once an ask rule had matched", async (t) => {
  const claude = await startClaude(t, [{ calls: [pay("bob")] }, ...DONE], settings({ ask: ["Bash(echo bob *)"] }));
  const policy = ({ context }) => (context?.matchedAskRule ? "ask" : "allow");
  const approver = () => ({ allow: true, settledBy: "human", args: pay("carol").input });
  await claude.send("Pay.", gated(createHost({ policy, approver })));
  assert.deepEqual(claude.paid(), ["carol"]);
  assert.match(claude.heard[1], /An approver edited/);
});
