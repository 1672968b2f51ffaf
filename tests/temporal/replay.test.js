import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { DefaultLogger, Runtime, Worker } from "@temporalio/worker";
import { ROOT } from "../support/index.js";
import { bundle } from "./fleet.js";

Runtime.install({ logger: new DefaultLogger("ERROR"), telemetryOptions: { logging: { filter: "ERROR" } } });
const workflowBundle = await bundle();
const saved = globSync(`${ROOT}tests/fixtures/temporal-*/*.json`).map((file) => ({
  workflowId: basename(file, ".json"),
  text: readFileSync(file, "utf8"),
}));

async function failuresOf(histories) {
  const parsed = histories.map(({ workflowId, text }) => ({ workflowId, history: JSON.parse(text) }));
  const results = await Array.fromAsync(Worker.runReplayHistories({ workflowBundle }, parsed));
  return results.flatMap(({ workflowId, error }) => (error ? [`${workflowId}: ${error.message}`] : []));
}

test("every saved history replays", async () => {
  assert.ok(saved.length >= 8);
  assert.deepEqual(await failuresOf(saved), []);
});

test("a history of other steps doesn't", async () => {
  const { workflowId, text } = saved.find((it) => it.workflowId === "loop");
  assert.equal(
    (await failuresOf([{ workflowId, text: text.replace("gatewrightBuild", "gatewrightCheck") }])).length,
    1,
  );
});

test("a history that went on past an unknown key in its input still replays", async () => {
  const withOwnKeys = ({ workflowId, text }) => {
    const history = JSON.parse(text);
    const [payload] = history.events[0].workflowExecutionStartedEventAttributes.input.payloads;
    const input = JSON.parse(Buffer.from(payload.data, "base64"));
    for (const holder of [input, input.checks?.[0], input.missions?.[0]].filter(Boolean)) holder.ticket = 7;
    payload.data = Buffer.from(JSON.stringify(input)).toString("base64");
    return { workflowId, text: JSON.stringify(history) };
  };
  assert.deepEqual(await failuresOf(saved.map(withOwnKeys)), []);
});
