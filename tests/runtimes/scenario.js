// What every runtime runs. It imports nothing, so that it can be copied anywhere.
// To cover more, add a step here, and say in scenario.test.js what it must give.

const CHECKS = [{ name: "notes", command: "grep ready notes.txt" }];

/** A test that asserts, for each grammar. */
const TESTS = {
  "tests/a.cc": "TEST(A, a) { EXPECT_TRUE(f()); }",
  "tests/A.kt": "import kotlin.test.assertTrue\nclass A {\n  @Test fun a() { assertTrue(f()) }\n}\n",
  "tests/a.php":
    "<?php class A extends \\PHPUnit\\Framework\\TestCase { /** @test */ function a() { $this->assertTrue(f()); } }",
  "tests/a.rb": 'it("a") { expect(f).to eq 1 }',
  "tests/a.go": 'package a\nimport "testing"\nfunc TestA(t *testing.T) { if f() { t.Fail() } }\n',
  "tests/A.java": "class A { @org.junit.Test void a() { org.junit.Assert.assertTrue(f()); } }",
  "tests/a.js": 'it("a", () => expect(f()).toBe(1));',
  "tests/a.py": "def test_a():\n    assert f()\n",
  "tests/a.rs": "#[test] fn a() { assert!(f()); }",
  "tests/a.ts": 'it("a", () => expect(<number>f()).toBe(1));',
  "tests/a.tsx": 'it("a", () => expect(<A b={1 as const} />).toBe(1));',
};

function mission(gatewright, state) {
  return gatewright.createMissionResult({
    missionId: state,
    depth: 0,
    state,
    executionOutcome: state === "FAILED" ? state : "COMPLETED",
    executorDiagnostics: { executorId: "local" },
    startedAtMs: 1,
    finishedAtMs: 2,
  });
}

async function errorOf(call) {
  try {
    return { returned: await call() };
  } catch ({ name, code, message }) {
    return { name, code, message };
  }
}

const STEPS = {
  exports: (gatewright) => Object.keys(gatewright).sort(),

  screens: ({ screenGateOutcome }, cases) => cases.outcomes.map(({ record }) => screenGateOutcome(record)),

  schema: ({ gateOutcomeSchema }) => gateOutcomeSchema["~standard"].validate({ disposition: { kind: "maybe" } }),

  minting({ settle, settledByDecider }) {
    const answer = { allow: false, settledBy: "human", approver: "Zoë", note: "half a pair: \ud83d" };
    const { when, ...undated } = settledByDecider("policy", "allowed", "rules");
    return [settle({ ended: "answered", answer }, 5), settle({ ended: "nobody" }, 6), { ...undated, dated: when > 0 }];
  },

  aggregate(gatewright) {
    const results = ["SUCCEEDED", "PARTIAL", "FAILED"].map((state) => mission(gatewright, state));
    return { ...gatewright.aggregateMissionResults(results), defects: results.map(gatewright.screenMissionResult) };
  },

  async loop({ runGatedFusion, parseGateDesign, screenGateRun }) {
    let notes = "";
    const heard = [];
    const result = await runGatedFusion({
      checks: parseGateDesign(`Here is the gate: ${JSON.stringify(CHECKS)}`),
      cwd: "/workspace",
      async exec() {
        await new Promise((resolve) => setTimeout(resolve, 1));
        return { exitCode: notes === "ready" ? 0 : 1, output: notes };
      },
      initialWork: "draft",
      applyWork(work) {
        notes = work;
      },
      repairWork(failures) {
        heard.push(failures);
        return "ready";
      },
    });
    return { ...result, heard, defects: result.runs.flatMap(screenGateRun) };
  },

  async audit({ auditLog }, cases) {
    const log = cases.outcomes.map(({ record }) => JSON.stringify({ tool: "é", gate: record })).join("\r\n");
    // A Temporal workflow has no Blob.
    return [
      await auditLog(log),
      await auditLog(typeof Blob === "undefined" ? new TextEncoder().encode(log) : new Blob([log])),
    ];
  },

  rules({ createRulesPolicy }) {
    const policy = createRulesPolicy({ rules: [{ command: "git push *", verdict: "deny" }] });
    return ["sudo git -C é push", "$X push", "ls"].map(
      (command) => policy({ tool: "Bash", args: { command } }).verdict,
    );
  },

  async approval({ createApprovalGate }) {
    const gate = createApprovalGate({ now: () => 5, approver: async () => ({ allow: true, settledBy: "human" }) });
    const call = { runId: "r", callId: "c", tool: "echo", args: { b: ["é"], a: 1 } };
    const run = () => errorOf(() => gate.execute(call, (args) => args));
    return [await run(), await run(), await gate.pass(call)];
  },

  /** Each test fails on the old source only for want of a name, so it proves the change only once it has been parsed. */
  async verify({ verifyChange }) {
    const sides = {
      base: { "source.txt": "old" },
      head: { ...TESTS, "tests/idle.js": 'it("a", () => f());', "source.txt": "new" },
    };
    let tree;
    const host = {
      listFiles: (side) => sides[side],
      readFiles: (side, paths) => paths.map((path) => sides[side][path]),
      prepareTree({ name }) {
        tree = name;
        return { root: "/tree", scratch: "/scratch" };
      },
      exec: () => ({ exitCode: 0, output: "" }),
      readReport() {
        const failure = tree === "B" ? '<error message="ImportError"/>' : "";
        const paths = ["B", "C"].includes(tree) ? [...Object.keys(TESTS), "tests/idle.js"] : [];
        const cases = paths.map((path) => `<testcase classname="${path}" name="a">${failure}</testcase>`);
        return ["", "root", "/tree", "junit/report.xml", `<testsuite>${cases.join("")}</testsuite>`, "end", ""].join(
          "\0",
        );
      },
    };
    const { proof } = await verifyChange({ host, command: "test", report: "report.xml", repeat: 1 });
    return proof.tests.filter((test) => test.proven).map((test) => test.file);
  },

  async errors({ settle, parseGateDesign, runGate, runGatedFusion }) {
    const green = { cwd: ".", exec: () => ({ exitCode: 0, output: "" }) };
    const controller = new AbortController();
    const abortAndHang = () => new Promise(() => controller.abort());
    return [
      await errorOf(() => settle({ ended: "nobody" }, -1)),
      await errorOf(() => parseGateDesign("no gate here")),
      await errorOf(() => runGatedFusion({ ...green, checks: CHECKS, initialWork: "", repairWork: String })),
      await errorOf(() => runGate(CHECKS, "evaluation", { cwd: ".", exec: abortAndHang, signal: controller.signal })),
    ];
  },
};

/** The result of each step, as plain data that is the same on every runtime. */
export async function runScenario(gatewright, cases) {
  const results = {};
  for (const [name, step] of Object.entries(STEPS)) results[name] = await step(gatewright, cases);
  return results;
}

/** What the package does where its wasm can't compile. */
export async function runWithoutWasm({ SETTLEMENT_KINDS, screenGateOutcome, gateOutcomeSchema, settle, runGate }) {
  const clean = { disposition: { kind: "allowed" } };
  return {
    constant: SETTLEMENT_KINDS[0],
    sentences: screenGateOutcome(clean),
    issues: gateOutcomeSchema["~standard"].validate(clean).issues,
    thrown: await errorOf(() => settle({ ended: "nobody" })),
    rejected: await errorOf(() => runGate(CHECKS, "baseline", { cwd: ".", exec: () => ({ exitCode: 0, output: "" }) })),
  };
}
