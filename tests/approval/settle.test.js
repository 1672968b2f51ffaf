import assert from "node:assert/strict";
import { test } from "node:test";
import {
  decidersNote,
  SETTLEMENT_IS_REFUSAL,
  SETTLEMENT_KINDS,
  screenGateOutcome,
  settle,
  settledByDecider,
} from "gatewright";
import { revokedProxy, seeded, withThrowingGetter } from "../support/index.js";

const answered = (answer, requiresRealApproval) => ({ ended: "answered", answer, requiresRealApproval });
const nobody = { party: "none" };

test("each row of the minting tables", () => {
  const rows = [
    [
      { ended: "window", window: "approval_factory" },
      "approval_window_expired",
      { party: "engine", window: "approval_factory" },
    ],
    [
      { ended: "window", window: "denial_limit" },
      "denial_limit_window_expired",
      { party: "engine", window: "denial_limit" },
    ],
    [{ ended: "park_sla" }, "park_sla_expired", { party: "host" }],
    [{ ended: "park_sla", approver: "sweep" }, "park_sla_expired", { party: "host", approver: "sweep" }],
    [{ ended: "nobody" }, "no_approver", nobody],
    [{ ended: "threw" }, "approver_error", nobody],
    [{ ended: "unpresentable" }, "presentation_failed", nobody],
    [{ ended: "aborted" }, "task_aborted", nobody],
    [
      answered({ allow: true, settledBy: "human", approver: "a" }, true),
      "human_allowed",
      { party: "person", approver: "a" },
    ],
    [answered({ allow: false, settledBy: "human", note: "" }), "human_refused", { party: "person" }],
    [answered(true), "policy_allowed", { party: "policy" }],
    [answered({ allow: false, approver: "a", note: "dropped" }), "policy_refused", { party: "policy", approver: "a" }],
    [answered(false, true), "policy_refused", { party: "policy" }],
    [answered(true, true), "blanket_allow_refused", nobody],
    [answered({ allow: true, settledBy: "policy" }, true), "blanket_allow_refused", nobody],
    [answered({ allow: false, settledBy: "timeout" }), "approval_window_expired", { party: "host" }],
    [answered({ unavailable: true }), "approver_unavailable", nobody],
  ];
  for (const [facts, kind, who] of rows) assert.deepEqual(settle(facts, 7), { kind, who, when: 7 });
});

test("any other answer breaks the approver's contract", () => {
  const answers = [
    null,
    undefined,
    "yes",
    1,
    [true],
    {},
    Object(true),
    Promise.resolve(true),
    revokedProxy(),
    { allow: "false" },
    { allow: true, settledBy: "timeout" },
    { allow: true, settledBy: "Human" },
    { allow: true, approver: 1 },
    { allow: true, note: null },
    { allow: true, unavailable: true },
    { unavailable: 1 },
    withThrowingGetter({ allow: true }, "note"),
  ];
  for (const answer of answers) assert.equal(settle(answered(answer)).kind, "approver_contract");
  assert.equal(settle(withThrowingGetter({ ended: "answered" }, "answer")).kind, "approver_contract");
});

test("whatever settle mints is clean, and is plain data", () => {
  const { pick } = seeded(1);
  const text = () => pick([undefined, undefined, "", " ", "x", "\ud800", 1, null]);
  const minted = new Set();
  for (let round = 0; round < 5000; round++) {
    const answer = {
      allow: pick([true, false, undefined, "true"]),
      settledBy: pick([undefined, "human", "policy", "timeout", 1]),
      approver: text(),
      note: text(),
      unavailable: pick([undefined, undefined, true]),
    };
    const settlement = settle(
      {
        ended: pick([
          "answered",
          "answered",
          "answered",
          "window",
          "park_sla",
          "nobody",
          "threw",
          "unpresentable",
          "aborted",
        ]),
        answer: pick([answer, answer, answer.allow]),
        requiresRealApproval: pick([true, false, undefined]),
        window: pick(["approval_factory", "denial_limit"]),
        approver: pick([undefined, "", "sweep"]),
      },
      pick([undefined, 0, -0, 1.5]),
    );
    const disposition = SETTLEMENT_IS_REFUSAL[settlement.kind]
      ? { kind: "denied", deniedBy: "ask_resolution" }
      : { kind: "allowed" };
    assert.deepEqual(screenGateOutcome({ disposition, settlement, origin: "policy" }), []);
    assert.deepEqual(JSON.parse(JSON.stringify(settlement)), settlement);
    minted.add(settlement.kind);
  }
  assert.deepEqual(minted, new Set(SETTLEMENT_KINDS));
});

test("settledByDecider dates a verdict now, and keeps only a person's note", (t) => {
  t.mock.method(Date, "now", () => 42);
  assert.deepEqual(settledByDecider("person", "refused", "a", " "), {
    kind: "human_refused",
    who: { party: "person", approver: "a" },
    when: 42,
    note: " ",
  });
  assert.deepEqual(settledByDecider("policy", "allowed", undefined, "no"), {
    kind: "policy_allowed",
    who: { party: "policy" },
    when: 42,
  });
  assert.deepEqual([undefined, "", " "].map(decidersNote), [undefined, undefined, " "]);
});

test("carried text comes back identical", () => {
  for (const text of ["\ud800", "a\udfffb", "\udc00\ud800", "\u{10FFFF}d800", "\u{10FFFF}-", "\ufeffa\0😀"]) {
    const { who, note } = settledByDecider("person", "allowed", text, text);
    assert.deepEqual([who.approver, note, decidersNote(text)], [text, text, text]);
  }
});

test("a wrong argument is named, with what was expected and what came", () => {
  for (const when of [-1, Number.NaN, Infinity]) {
    assert.throws(() => settle({ ended: "nobody" }, when), { name: "RangeError", code: "invalid_argument" });
  }
  assert.throws(() => settle({ ended: "nobody" }, "now"), {
    name: "TypeError",
    message: 'when must be a finite number from 0 up, not "now"',
  });
  assert.throws(() => settle({ ended: "bored" }), { message: /^facts.ended must be one of .*, not "bored"$/ });
  assert.throws(() => settle(answered(true, "yes")), { message: /^facts.requiresRealApproval must be a boolean/ });
  assert.throws(() => settledByDecider("host", "allowed"), { message: /^party must be one of person, policy/ });
});
