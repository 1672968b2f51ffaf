// JUnit reports that are huge, broken or hostile, and what is printed of them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import Ajv from "ajv";
import { auditLog, screenProof } from "gatewright";
import { tempFolder } from "../support/index.js";
import { assertVerdict, failed, Repository, RUNNERS, succeeded } from "./repository.js";

const require = createRequire(import.meta.url);
const suite = (cases) => `<?xml version="1.0"?>\n<testsuites><testsuite name="all">${cases}</testsuite></testsuites>\n`;
const PASSING = '<testcase name="adds"/>';
const FAILING = '<testcase name="adds"><failure message="no"/></testcase>';
const COPY = ["--report", "out.xml", "--", "cp result.txt out.xml"];

/** A project whose report is its one source file. */
const changing = (before, after) => new Repository({ "result.txt": before }).write({ "result.txt": after });

test("a report that is malformed, cut off, empty or too large is never a pass, and says why", () => {
  const whole = suite(PASSING);
  const cases = [
    [whole.slice(0, -14), /out\.xml is cut off/],
    [whole.slice(0, 70), /out\.xml is malformed or cut off/],
    [whole.replace("</testsuite>", ""), /malformed/],
    ["", /is neither JUnit XML nor TRX/],
    ["<html></html>", /is neither JUnit XML nor TRX/],
    [Buffer.from(`\ufeff${whole}`, "utf16le"), /is UTF-16/],
  ];
  const repository = changing(suite(FAILING), whole);
  for (const [report, message] of cases) {
    const result = repository.write({ "result.txt": report }).verify(COPY);
    assertVerdict(result, failed({ no_report: [] }));
    assert.match(result.verification.summary, message);
  }
  const huge = repository
    .write({ "result.txt": whole })
    .verify([
      "--base=HEAD",
      "--head=HEAD",
      ...COPY.slice(0, -1),
      "{ cat result.txt; yes '' | head -c 270000000; } > out.xml",
    ]);
  assert.match(huge.verification.summary, /larger than the limit of 256 MiB/);
  assertVerdict(
    repository.write({ "result.txt": `\ufeff${whole.replaceAll("\n", "\r\n")}` }).verify(COPY),
    succeeded("adds"),
  );
});

test("TRX is read as dotnet writes it, and a test project is on the test side", () => {
  const trx = (outcome, summary = "Completed") => `\ufeff<?xml version="1.0" encoding="utf-8"?>\r
<TestRun id="1" xmlns="http://microsoft.com/schemas/VisualStudio/TeamTest/2010"><Results>
<UnitTestResult testId="a" testName="Shop.Tests.CartTests.Adds" outcome="${outcome}"><Output><ErrorInfo><Message>Expected: 6 &amp; more</Message></ErrorInfo></Output></UnitTestResult>
<UnitTestResult testId="b" testName="Waits" outcome="NotExecuted" /><UnitTestResult testId="b" testName="Keeps" outcome="Passed" /></Results>
<TestDefinitions><UnitTest id="a"><TestMethod className="Shop.Tests.CartTests" name="Adds" /></UnitTest>
<UnitTest id="b"><TestMethod className="Shop.Tests.OtherTests, Shop.Tests" name="Waits" /></UnitTest></TestDefinitions>
<ResultSummary outcome="${summary}" /></TestRun>`;
  const files = { "Shop/Cart.cs": "1", "Shop.Tests/Cart.cs": "1", "Shop.Tests/Shop.Tests.csproj": "1" };
  const result = changing(trx("Passed"), trx("Failed", "Failed")).write(files).verify(COPY);
  assertVerdict(result, failed({ regressed: ["adds"] }));
  const { tests, counts, split } = result.proof;
  assert.deepEqual(
    [tests[0].id, tests[0].text, counts.skipped],
    ["Shop.Tests.CartTests::Adds", "Expected: 6 & more", 1],
  );
  assert.deepEqual(split.tests, ["Shop.Tests/Cart.cs", "Shop.Tests/Shop.Tests.csproj"]);
  for (const unfinished of [trx("Passed", "Aborted"), trx("Passed", "Failed"), trx("Passed").slice(0, -10)]) {
    assertVerdict(changing(trx("Failed", "Failed"), unfinished).verify(COPY), failed({ no_report: [] }));
  }
});

test("a case that is reported twice has the worse outcome, and one that passed on a rerun is flaky", () => {
  assertVerdict(changing(suite(PASSING), suite(FAILING + PASSING)).verify(COPY), failed({ regressed: ["adds"] }));
  const rerun = changing(suite(FAILING), suite('<testcase name="adds"><flakyFailure/></testcase>')).verify(COPY);
  assert.deepEqual([rerun.state, rerun.proof.counts.flaky], ["PARTIAL", 1]);
});

test("200,000 tests are judged, and the proof stays small when all of them regress", () => {
  const many = (inside) =>
    suite(
      Array.from(
        { length: 200_000 },
        (_, n) => `<testcase classname="c${n % 999}" name="t${n}">${inside}</testcase>`,
      ).join("\n"),
    );
  const { state, verification, proof } = changing(many(""), many('<failure message="no"/>')).verify([
    "--repeat=1",
    ...COPY,
  ]);
  assert.deepEqual([state, verification.summary], ["FAILED", "200000 tests that passed before the change now fail"]);
  assert.equal(proof.tests.length, 200);
});

test("a test's name and output stay text in the terminal, in Markdown and in annotations", () => {
  const name = "a`` &lt;img src=x&gt; [b](http://x) | &#27;[2J&#10;::error::c ##[error]";
  const text = "::add-mask::d\n```\n&lt;script&gt;e&lt;/script&gt;\n\u001b]0;title\u0007%0A";
  const repository = changing(
    suite(`<testcase name="${name}"/>`),
    suite(`<testcase name="${name}"><failure>${text}</failure></testcase>`),
  );
  const printed = (...flags) => repository.gatewright(["verify", "--repeat=1", ...flags, ...COPY]);

  const { stdout } = printed();
  assert.match(stdout, /^FAILED: 1 test that passed before the change now fails\n.*<img src=x>.*<script>/s);
  assert.doesNotMatch(stdout, /[^\P{Cc}\n]|^\s*::|##\[/mu);

  const markdown = printed("--markdown", "--annotate");
  const html = require(`${RUNNERS}/marked`).marked.parse(markdown.stdout);
  assert.deepEqual([...new Set(html.match(/(?<=<)\w+/g))].sort(), ["code", "h2", "h3", "li", "p", "pre", "ul"]);
  assert.match(html, /&lt;script&gt;e/);
  const commands = markdown.stderr.split("\n").filter((line) => line.startsWith("::"));
  assert.equal(commands.length, 1);
  assert.match(
    commands[0],
    /^::error title=1 test that passed before the change now fails::all::a.*%0A::add-mask::d.*%250A/,
  );
});

test("a logged proof fits its schema, and an audit checks that it bears out its state", async () => {
  const log = join(tempFolder(), "log.jsonl");
  const repository = changing(suite(FAILING), suite(PASSING));
  assertVerdict(repository.verify(["--log", log, ...COPY]), succeeded("adds"));
  assert.equal(repository.gatewright(["audit", log]).status, 0);
  const result = JSON.parse(readFileSync(log, "utf8"));
  const fits = new Ajv().compile(require("gatewright/schemas/proof.json"));
  assert.deepEqual([fits(result.proof), fits({ ...result.proof, state: "GREEN" })], [true, false]);
  const fitsConfig = new Ajv().compile(require("gatewright/schemas/config.json"));
  assert.deepEqual([fitsConfig({ repeat: 2, accept: ["*"] }), fitsConfig({ acept: [] })], [true, false]);

  const codes = async (record) => {
    const { findings } = await auditLog(JSON.stringify(record));
    return [...new Set(findings.flatMap(({ issues }) => issues.map(({ code }) => code)))];
  };
  const [proven] = result.proof.tests;
  const forgeries = [
    [{ tests: [{ ...proven, b: ["pass", "pass", "pass"] }] }, "P2"],
    [{ tests: [{ ...proven, c: ["pass"] }] }, "P2"],
    [{ tests: [] }, "P2"],
    [{ counts: { ...result.proof.counts, ran: 0 } }, "P2"],
    [{ holdout: { passed: 1, failed: 1 } }, "P2"],
    [{ tests: undefined }, "P1"],
    [{ v: 3 }, "P1"],
    [{ rule: 6 }, "P1"],
    [{ rule: 3 }, "P1"],
    [{ change: undefined }, "P1"],
    [{ counts: { ...result.proof.counts, proven: 99 } }, "P2"],
    [{ counts: { ...result.proof.counts, passed: 9999 } }, "P2"],
    [{ suspects: [{ kind: "special_case", file: "a", line: 1, quote: "", message: "" }] }, "P2"],
    [{ rule: 2 }, "P1"],
  ];
  for (const [change, code] of forgeries) {
    const proof = { ...result.proof, ...change };
    assert.deepEqual(await codes({ ...result, proof }), [code], JSON.stringify(change));
    assert.match(screenProof(proof)[0], new RegExp(`^${code}: `));
  }
  const honest = repository.write({ "result.txt": suite(`${FAILING} `) }).verify(COPY).proof;
  assert.deepEqual(await codes({ ...result, proof: honest }), ["P3"]);
  assert.deepEqual(await codes({ ...result, proof: { kind: "the program's own" } }), []);
});
