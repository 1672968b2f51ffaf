// The approval gate's worked example, from the tarball, in the processes that its page describes.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { trace } from "@opentelemetry/api";
import { BasicTracerProvider, InMemorySpanExporter, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-base";
import { recordSpan } from "../../examples/opentelemetry.js";
import { CALL, PERSON, watchedGate } from "../support/approvals.js";
import { install } from "../support/install.js";
import { outputOf } from "../support/tools.js";

test("the refund desk pays within its budget, waits for two people, and reports the day", async (t) => {
  const cwd = install();
  cpSync(join(cwd, "node_modules/gatewright/examples/refunds"), cwd, { recursive: true });
  const start = (...args) => {
    const child = spawn(process.execPath, args, { cwd, stdio: ["ignore", "pipe", "inherit"] });
    t.after(() => child.kill());
    const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    return async () => (await lines.next()).value;
  };
  const url = await start("server.js", "0")();
  const decide = async (user, id, body) =>
    (await fetch(`${url}/${id}`, { method: "POST", headers: { "x-user": user }, body: JSON.stringify(body) })).json();
  const waiting = async () => (await (await fetch(url, { headers: { "x-user": "ann" } })).json())[0].id;

  assert.equal(await start("agent.js", "T-1", "300")(), "refunded $300");
  const over = start("agent.js", "T-2", "300");
  assert.match(await over(), /^asked: \$300/);
  await decide("ann", await waiting(), { allow: false, note: "tomorrow" });
  assert.equal(await over(), "The call did not run: the user refused it, and said: tomorrow");

  const large = start("agent.js", "T-3", "2000");
  await large();
  const [id, answers] = [await waiting(), []];
  for (const user of ["sam", "ann", "bob"]) answers.push(await decide(user, id, { allow: true }));
  assert.deepEqual(
    answers.map(({ code, status }) => code ?? status),
    ["self_approval", "pending", "settled"],
  );
  assert.deepEqual([answers[2].record.args, await large()], [{ amount: 2000 }, "refunded $2000"]);

  const report = "succeeded T-3 $2000 large ann bob\ndenied T-2 $300 daily\nsucceeded T-1 $300 daily\n";
  assert.equal(outputOf([process.execPath, "report.js"], { cwd }), report);
});

test("the OpenTelemetry example makes a span that lasts from the ask to its settlement", async () => {
  const exporter = new InMemorySpanExporter();
  trace.setGlobalTracerProvider(new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }));
  let time = 1_766_000_000_000;
  const { gate } = watchedGate({ onRecord: recordSpan, now: () => time });
  const { id } = await gate.park(CALL);
  time += 90_000;
  await gate.decide(id, { ...PERSON, approver: "ann" });
  const attributes = {
    "gen_ai.tool.call.id": "call",
    "approval.settlement": "human_allowed",
    "approval.approver": "ann",
  };
  assert.partialDeepStrictEqual(
    exporter.getFinishedSpans().map(({ name, duration, attributes }) => ({ name, duration, attributes })),
    [{ name: "approve delete", duration: [90, 0], attributes }],
  );
});
