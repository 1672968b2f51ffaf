import assert from "node:assert/strict";
import { test } from "node:test";
import * as gatewright from "gatewright";
import { cases, codesOf, revokedProxy, withThrowingGetter } from "../support/index.js";

const { screenGateOutcome, gateOutcomeSchema, createScreens } = gatewright;
const codes = (record) => codesOf(screenGateOutcome(record));
const allowed = (more) => ({ disposition: { kind: "allowed", ...more } });
const denied = (deniedBy, more) => ({ disposition: { kind: "denied", deniedBy, ...more } });

for (const { name, record, codes: expected } of cases("gate-outcomes")) {
  test(`case: ${name}`, () => assert.deepEqual(codes(record), expected));
}

// The tables are written out again here, so that the test doesn't ask the package what is right.
const PARTIES = {
  human_allowed: ["person"],
  human_refused: ["person"],
  approval_window_expired: ["engine/approval_factory", "host"],
  denial_limit_window_expired: ["engine/denial_limit"],
  park_sla_expired: ["host"],
  no_approver: ["none"],
  approver_unavailable: ["none"],
  approver_error: ["none"],
  approver_contract: ["none"],
  presentation_failed: ["none"],
  blanket_allow_refused: ["none"],
  policy_allowed: ["policy"],
  policy_refused: ["policy"],
  task_aborted: ["none"],
};
const LAYERS =
  "policy hook org persisted_rule classifier compliance write_protection ask_resolution read_boundary mode".split(" ");
const VETOES = ["policy", "hook", "org", "persisted_rule", "write_protection", "read_boundary"];
const APPROVALS = ["human_allowed", "policy_allowed"];
const SEATS = [
  "person",
  "policy",
  "engine",
  "engine/approval_factory",
  "engine/denial_limit",
  "host",
  "host/approval_factory",
  "none",
];

test("the constants, tables and guards", () => {
  const trueRows = (table) => Object.keys(table).filter((key) => table[key]);
  assert.deepEqual(gatewright.SETTLEMENT_KINDS, Object.keys(PARTIES));
  assert.deepEqual(gatewright.DENIED_BY_VALUES, LAYERS);
  assert.deepEqual(gatewright.SETTLEMENT_PARTIES, ["person", "policy", "engine", "host", "none"]);
  assert.deepEqual(gatewright.CLASSIFIER_DENY_CAUSES, ["unavailable", "parse_error"]);
  assert.deepEqual(
    trueRows(gatewright.SETTLEMENT_IS_REFUSAL),
    Object.keys(PARTIES).filter((it) => !APPROVALS.includes(it)),
  );
  assert.deepEqual(trueRows(gatewright.SETTLEMENT_NOBODY_JUDGED), [
    "no_approver",
    "blanket_allow_refused",
    "policy_refused",
  ]);
  assert.deepEqual(trueRows(gatewright.DENIED_BY_MAY_VETO), VETOES);
  assert.deepEqual(trueRows(gatewright.DENIED_BY_MAY_CARRY_CAUSE), ["policy", "classifier"]);
  assert.deepEqual(gatewright.ASK_CLASSES, [
    "real_approval",
    "hook",
    "org",
    "write_unjudged",
    ...gatewright.RELEASABLE_ASK_CLASSES,
  ]);
  for (const [name, value] of Object.entries(gatewright)) {
    if (name === name.toUpperCase() && !(value instanceof Set)) assert.ok(Object.isFrozen(value), name);
  }
  for (const [guard, words] of [
    [gatewright.isSettlementKind, gatewright.SETTLEMENT_KINDS],
    [gatewright.isSettlementParty, gatewright.SETTLEMENT_PARTIES],
    [gatewright.isDeniedBy, LAYERS],
    [gatewright.isClassifierDenyCause, gatewright.CLASSIFIER_DENY_CAUSES],
    [gatewright.isMissionExecutionOutcome, ["COMPLETED", "FAILED", "CANCELLED", "TIMED_OUT", "CRASHED"]],
  ]) {
    assert.ok(words.every(guard));
    assert.ok(!["toString", "", null, [words[0]], Object(words[0]), revokedProxy()].some(guard));
  }
});

function expectedCodes({ isAllowed, layer, kind, seat, origin }) {
  const isApproval = APPROVALS.includes(kind);
  const broken = {
    shape: isAllowed === (layer !== undefined),
    party: kind !== undefined && !PARTIES[kind].includes(seat),
    word: origin === "elsewhere",
    I1: (kind === undefined) !== (origin === undefined),
    I2: layer === "ask_resolution" && (kind === undefined || isApproval),
    I3: !isAllowed && isApproval && layer !== undefined && !VETOES.includes(layer),
    I4: isAllowed && kind !== undefined && !isApproval,
    I8: layer === "mode",
  };
  return Object.keys(broken)
    .filter((code) => broken[code])
    .sort();
}

test("the whole product of disposition, layer, settlement kind, party and origin", () => {
  const axes = {
    isAllowed: [true, false],
    layer: [undefined, ...LAYERS],
    kind: [undefined, ...Object.keys(PARTIES)],
    seat: SEATS,
    origin: [undefined, "elsewhere", ...gatewright.ASK_ORIGINS],
  };
  const product = Object.entries(axes).reduce(
    (points, [axis, values]) => points.flatMap((point) => values.map((value) => ({ ...point, [axis]: value }))),
    [{}],
  );
  assert.equal(product.length, 23_760);
  for (const point of product) {
    const [party, window] = point.seat.split("/");
    const record = {
      disposition: { kind: point.isAllowed ? "allowed" : "denied", deniedBy: point.layer },
      settlement: point.kind && { kind: point.kind, who: { party, window }, when: 1 },
      origin: point.origin,
    };
    assert.deepEqual(codes(record), expectedCodes(point), JSON.stringify(record));
  }
});

test("faults inside classifier, released and a mode refusal belong to their invariants", () => {
  const release = { mode: "bypassPermissions", askClass: "policy", classes: ["policy"] };
  const refusal = { mode: "dontAsk", askClass: "org", classes: ["org"] };
  const round = { modelRequested: "a", modelUsed: "b" };
  for (const classifier of [
    {},
    { ...round, modelUsed: 1 },
    { ...round, fallback: null },
    { ...round, fallback: { from: "", to: "b", cause: "error" } },
    { ...round, fallback: { from: "a", to: "b", cause: "bored" } },
  ]) {
    assert.deepEqual(codes(allowed({ classifier })), ["I6"]);
  }
  for (const change of [
    { classes: [] },
    { classes: "policy" },
    { classes: ["policy", 1] },
    { classes: ["tool_default"] },
    { askClass: "org", classes: ["org"] },
    { origin: "x" },
    { mandate: "" },
    { reason: "policy" },
    { mode: undefined },
  ]) {
    assert.deepEqual(codes(allowed({ released: { ...release, ...change } })), ["I7"]);
  }
  for (const change of [{ classes: [] }, { classes: ["org", "x"] }, { askClass: "x" }, { askClass: undefined }]) {
    assert.deepEqual(codes(denied("mode", { ...refusal, ...change })), ["I8"]);
  }
  assert.deepEqual(codes(allowed({ askClass: "org" })), ["I8"]);
  assert.deepEqual(codes(allowed({ classifier: 5 })), ["I6", "shape"]);
});

test("an issue has a code, a path and a message that says what came", () => {
  const record = { ...denied("mode", { mode: "dontAsk", askClass: "org", classes: ["org", "x\u001b"] }), origin: null };
  assert.deepEqual(gateOutcomeSchema["~standard"].validate(record).issues, [
    {
      code: "shape",
      path: ["origin"],
      message: "origin must be a word of vocabulary.askOrigins, not null; omit the member",
    },
    {
      code: "I8",
      path: ["disposition", "classes", 1],
      message: 'disposition.classes[1] must be a word of vocabulary.askClasses, not "x\\u001b"',
    },
    { code: "I1", path: ["settlement"], message: "settlement is missing: an origin needs the settlement of its ask" },
  ]);
  const clean = allowed();
  assert.equal(gateOutcomeSchema["~standard"].validate(clean).value, clean);
  assert.equal(gateOutcomeSchema["~standard"].version, 1);
});

test("when is a finite number from 0 up", () => {
  const at = (when) =>
    codes({ ...allowed(), settlement: { kind: "policy_allowed", who: { party: "policy" }, when }, origin: "tool" });
  assert.deepEqual([0, 0.5].flatMap(at), []);
  for (const when of [-1, Number.NaN, Infinity, 1n, new Date(), undefined]) assert.deepEqual(at(when), ["shape"]);
});

test("a screen takes any value, parses no string, and is safe in map", () => {
  const values = [
    undefined,
    1n,
    Symbol(),
    () => {},
    JSON.stringify(allowed()),
    revokedProxy(),
    { disposition: revokedProxy() },
    withThrowingGetter(allowed(), "origin"),
  ];
  for (const sentences of values.map(screenGateOutcome)) assert.match(sentences[0], /^shape: /);
  assert.match(
    screenGateOutcome(denied("mode", { classes: new Array(2 ** 32 - 1) })).join(),
    /more than 4,000,000 items/,
  );
});

test("a getter may screen another record in the middle of a read", () => {
  const record = {
    disposition: {
      kind: "denied",
      deniedBy: "outer",
      get cause() {
        assert.match(screenGateOutcome(denied("inner"))[0], /"inner"/);
        return undefined;
      },
    },
  };
  assert.deepEqual(screenGateOutcome(record), screenGateOutcome(denied("outer")));
});

test("each set of a vocabulary replaces its default, and leaves the others", () => {
  const vocabulary = {
    askClasses: ["locked", "soft", "softer"],
    releasableAskClasses: ["soft", "softer"],
    modeReleaseReasons: ["softer"],
  };
  const screens = createScreens({ vocabulary });
  const release = (askClass, classes, more) =>
    allowed({ released: { mode: "bypassPermissions", askClass, classes, ...more } });
  assert.deepEqual(
    screens.screenGateOutcome(release("soft", ["softer", "soft"], { reason: "softer", origin: "hook" })),
    [],
  );
  assert.match(screens.screenGateOutcome(release("soft", ["soft", "locked"]))[0], /^I7: .*earliest/);
  assert.match(screens.screenGateOutcome(release("locked", ["locked"]))[0], /vocabulary.releasableAskClasses/);
  assert.match(
    screens.gateOutcomeSchema["~standard"].validate(release("policy", ["policy"])).issues[0].message,
    /vocabulary.askClasses/,
  );
  assert.deepEqual(codes(release("policy", ["policy"])), []);
  for (const vocabulary of [{ askOrigins: "a" }, { askOrigins: [""] }, { origins: [] }, null]) {
    assert.throws(() => createScreens({ vocabulary }), { code: "invalid_argument", message: /options.vocabulary/ });
  }
});
