// Seeded records in the mix that a real log has: mostly plain allows and answered asks, and 1% defects.

import { createMissionResult, SETTLEMENT_IS_REFUSAL, settle } from "gatewright";
import { cases, missionInput, seeded } from "../tests/support/index.js";

const CASES = cases("gate-outcomes");
const RARE = CASES.filter(({ codes }) => codes.length === 0).map(({ record }) => record);
const DEFECTIVE = CASES.filter(({ codes, record }) => codes.length > 0 && record?.disposition).map((it) => it.record);
const TOOL_OUTPUT = 'PASS src/cart.test.ts (2.1 s)\n  ✓ adds an item to the "cart" and updates the total (4 ms)\n';

function askOutcome({ pick, below }) {
  const answer = pick([
    true,
    { allow: true, settledBy: "human", approver: "on-call" },
    { allow: false, settledBy: "human", note: "not in production" },
  ]);
  const settlement = settle({ ended: "answered", answer }, 1_766_000_000_000 + below(1e9));
  const refused = SETTLEMENT_IS_REFUSAL[settlement.kind];
  return {
    disposition: refused ? { kind: "denied", deniedBy: "ask_resolution" } : { kind: "allowed" },
    settlement,
    origin: "policy",
  };
}

export function outcomes(count) {
  const random = seeded(1);
  return Array.from({ length: count }, () => {
    const roll = random.below(100);
    if (roll === 0) return random.pick(DEFECTIVE);
    if (roll < 10) return random.pick(RARE);
    return roll < 35 ? { disposition: { kind: "allowed" } } : askOutcome(random);
  });
}

/** `tool_end` frames of about 1 KB, each with its outcome under `gate`. */
export function frames(count) {
  const { pick, below } = seeded(2);
  return outcomes(count).map((gate, index) => ({
    type: "tool_end",
    runId: `run_${below(1e9).toString(16)}`,
    callId: `call_${index}`,
    at: new Date(1_766_000_000_000 + index * 1000).toISOString(),
    tool: pick(["bash", "read_file", "write_file"]),
    args: { command: "npm test -- --runInBand src/cart.test.ts", cwd: "/srv/shop", timeoutMs: 60_000 },
    result: { exitCode: 0, stdout: TOOL_OUTPUT.repeat(5), truncated: false },
    usage: { inputTokens: below(90_000), outputTokens: below(4000), costUsd: below(1e4) / 1e5 },
    gate,
  }));
}

/** Every kind of clean record as often as any other. */
export function variedOutcomes(count) {
  const { pick } = seeded(4);
  return Array.from({ length: count }, () => pick(RARE));
}

/** The worst log for a reader that remembers shapes: the keys of every object come in an order of their own. */
export function shuffledFrames(count) {
  const { below } = seeded(5);
  const shuffled = (_, value) => {
    if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
    const ranked = Object.entries(value).map((entry) => [below(1e9), entry]);
    return Object.fromEntries(ranked.sort(([a], [b]) => a - b).map(([, entry]) => entry));
  };
  return frames(count).map((frame) => JSON.parse(JSON.stringify(frame, shuffled)));
}

export function missionResults(count) {
  const { pick } = seeded(3);
  const states = ["SUCCEEDED", "SUCCEEDED", "SUCCEEDED", "PARTIAL", "FAILED", "TIMED_OUT"];
  return Array.from({ length: count }, (_, index) =>
    createMissionResult(missionInput({ missionId: `m${index}`, state: pick(states) })),
  );
}

export function jsonLines(values) {
  return Buffer.from(values.map((value) => `${JSON.stringify(value)}\n`).join(""));
}
