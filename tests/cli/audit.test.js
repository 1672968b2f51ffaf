import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { auditLog } from "gatewright";
import { CLI, gatewright, gatewrightOnTerminal } from "../support/cli.js";
import { docker } from "../support/collectors.js";
import { ROOT, tempFolder } from "../support/index.js";

const [CLEAN, DEFECTS] = ["examples/logs/clean.jsonl", "examples/logs/defects.jsonl"];
const audit = (args, input) => gatewright(["audit", ...args], { input });

function file(name, content) {
  const path = join(tempFolder(), name);
  writeFileSync(path, content);
  return path;
}

test("findings, a summary, and the exit code", () => {
  assert.partialDeepStrictEqual(audit([CLEAN]), {
    status: 0,
    stderr: "",
    stdout: `${CLEAN}: 22 records: 22 clean, 0 defective; 0 malformed, 1 skipped\n`,
  });
  const { stdout, status } = audit([DEFECTS, CLEAN]);
  assert.equal(status, 1);
  assert.ok(
    stdout.includes(`${DEFECTS}:30: I4 settlement.kind: is "human_refused", a refusal, but the call was allowed\n`),
  );
  assert.match(stdout, /:45: G2 results\[0\]\.pass: is true.*:47: json: cut off.*45 records.*22 records/s);
  assert.match(audit([DEFECTS, "--max-findings", "1"]).stdout, /23 more findings not shown/);
  assert.equal(audit(["-"], `junk\n${readFileSync(ROOT + CLEAN)}`).status, 1);
});

test("--json gives the report, from a file, a .gz file or standard input", async () => {
  const bytes = readFileSync(ROOT + DEFECTS);
  const files = [DEFECTS, file("log.jsonl.gz", gzipSync(bytes)), "-"];
  const report = await auditLog(bytes);
  const printed = audit(["--json", ...files], bytes)
    .stdout.trimEnd()
    .split("\n")
    .map(JSON.parse);
  assert.deepEqual(
    printed,
    files.map((file) => ({ file, ...report })),
  );
});

test("--at and --vocabulary", () => {
  const log =
    '{"a":{"b":{"disposition":{"kind":"denied","deniedBy":"mode","mode":"dontAsk","askClass":"x","classes":["x"]}}}}';
  const vocabulary = file("words.json", '\ufeff{\r\n"askClasses": ["x"]}');
  const statuses = [[], ["--at", "a.b"], ["--at=a.b", "--vocabulary", vocabulary]].map(
    (flags) => audit([...flags, "-"], log).status,
  );
  assert.deepEqual(statuses, [2, 1, 0]);
});

test("exit 2 names why it could not run, or found no record", () => {
  for (const [args, cause] of [
    [[], /needs a FILE/],
    [["--colour", CLEAN], /--colour/],
    [[CLEAN, "missing.jsonl"], /missing.jsonl: .*no such file/],
    [["examples"], /examples: .*directory/],
    [[file("cut.gz", gzipSync(readFileSync(ROOT + CLEAN)).subarray(0, 300))], /cut.gz: unexpected end of file/],
    [[file("wide.jsonl", Buffer.from("\ufeff{}", "utf16le"))], /wide.jsonl: the log is UTF-16LE/],
    [[file("empty", "")], /it is empty/],
    [[file("notes.txt", "hello")], /it is not JSON/],
    [[CLEAN, "package.json"], /package.json: .*--at/],
    [["--max-findings", "x", CLEAN], /--max-findings must be .*, not "x"/],
    [["--at", ".payload", CLEAN], /--at must be keys/],
    [
      ["--vocabulary", file("words.json", '{"origins":[]}'), CLEAN],
      /words.json: vocabulary has an unknown key "origins"/,
    ],
    [["--vocabulary", file("words.json", "{"), CLEAN], /words.json: .*JSON/],
  ]) {
    const { status, stderr } = audit(args);
    assert.equal(status, 2, stderr);
    assert.match(stderr, cause);
  }
  assert.equal(gatewright(["constructor"]).status, 2);
});

test("a cut-off .gz file still has its findings listed, and an empty file beside others is no failure", () => {
  const { status, stdout, stderr } = audit([file("cut.gz", gzipSync(readFileSync(ROOT + DEFECTS)).subarray(0, -8))]);
  assert.deepEqual([status, /45 records/.test(stdout), /unexpected end of file/.test(stderr)], [2, true, true]);
  assert.equal(audit([file("empty", ""), CLEAN]).status, 0);
});

test("--help and --version", () => {
  assert.match(gatewright(["--help"]).stdout, /gatewright audit.*--vocabulary/s);
  assert.equal(audit(["--help"]).status, 0);
  assert.equal(gatewright(["--version"]).stdout, `${JSON.parse(readFileSync(`${ROOT}package.json`)).version}\n`);
});

test("control characters from a log or its name are escaped", () => {
  const log = file("a\u001b[2J", JSON.stringify({ disposition: { kind: "\u001b[31m\u009b\u202e\n" } }));
  for (const flags of [[], ["--json"]])
    assert.doesNotMatch(audit([...flags, log]).stdout.replaceAll("\n", ""), /[\p{Cc}\u202e]/u);
  assert.match(audit([log]).stdout, /"\\u001b\[31m\\u009b\\u202e\\u000a"/);
});

test("a terminal gets progress and colour, and NO_COLOR takes the colour away", () => {
  const { stdout } = gatewrightOnTerminal(["audit", DEFECTS]);
  assert.ok(stdout.includes("0 MB, 45 records") && stdout.includes("\u001b[31mI4"));
  assert.doesNotMatch(gatewrightOnTerminal(["audit", DEFECTS], { env: { NO_COLOR: "1" } }).stdout, /\[\d+m/);
});

test("a reader that closes the pipe early causes no crash", () => {
  const log = file("bad.jsonl", '{"settlement":{}}\n'.repeat(2000));
  const { stderr } = spawnSync("sh", ["-c", '"$0" "$1" audit "$2" "$2" | head -n 1', process.env.NODE_20, CLI, log], {
    encoding: "utf8",
  });
  assert.equal(stderr, "");
});

test("zeros between gzip members, and after them, hide nothing", async () => {
  const bytes = readFileSync(ROOT + DEFECTS);
  const [first, second] = [gzipSync(bytes.subarray(0, 5000)), gzipSync(bytes.subarray(5000))];
  const report = await auditLog(bytes);
  // A read ends at 65,536 bytes.
  for (const zeros of [0, 1, 512, 65_536 - first.length, 200_000]) {
    const name = file("log.gz", Buffer.concat([first, Buffer.alloc(zeros), second, Buffer.alloc(zeros)]));
    assert.deepEqual(JSON.parse(audit(["--json", name]).stdout), { file: name, ...report }, `${zeros}`);
  }
  const junk = audit([file("log.gz", Buffer.concat([gzipSync(readFileSync(ROOT + CLEAN)), Buffer.from("\0\0junk")]))]);
  assert.deepEqual([junk.status, /header/.test(junk.stderr)], [2, true]);
});

test("a defective record in a skipped value fails the audit, with an --at that reads it", () => {
  const log = (kind) => `${readFileSync(ROOT + CLEAN)}{"record":{"gate":{"disposition":{"kind":"${kind}"}}}}`;
  const { status, stderr } = audit(["-"], log("denied"));
  assert.match(stderr, /1 record, 1 of them defective, as on line 24 at record.gate; read them with --at /);
  const advised = audit(["-", ...stderr.trim().split(" ").slice(-2)], log("denied"));
  assert.deepEqual([status, advised.status, advised.stderr, audit(["-"], log("allowed")).status], [1, 1, "", 0]);
  assert.match(advised.stdout, /:24: shape .*23 records/s);
});

test("--cross-check", () => {
  const twice = '{"callId":"c","gate":{"disposition":{"kind":"allowed"}}}\n'.repeat(2);
  const { status, stdout, stderr } = audit(["--cross-check", "-"], `${twice}{"disposition":{"kind":"allowed"}}`);
  assert.deepEqual([status, audit(["-"], twice).status], [1, 0]);
  assert.match(stdout + stderr, /-:2: C1: this call was already allowed on line 1.*1 gate outcome had no callId/s);
});

test("a large file gets the same report on several cores, whatever crosses the cuts", () => {
  const lines = readFileSync(ROOT + DEFECTS, "utf8")
    .trimEnd()
    .split("\n");
  const values = [...lines.slice(0, -1).map(JSON.parse), { a: { disposition: { kind: 1 } }, pad: "x".repeat(400_000) }];
  const large = (text) => text.repeat(Math.ceil(1.02e8 / text.length));
  const pretty = values.map((it) => `${JSON.stringify(it, null, 2)}\n`).join("");
  const plain = values.map((it) => JSON.stringify(it));
  for (const text of [
    large(`${lines.at(-1)}\n${plain.join("\n")}\n`),
    large(pretty.replace('"kind":', '"kind"')),
    `[\n${large(`${plain.join(",\n")},\n`)}0]`,
    large(docker(plain)),
  ]) {
    const name = file("large.jsonl", text);
    for (const limit of ["3000", "100000"].slice(text.startsWith(lines.at(-1)) ? 0 : 1)) {
      const [one, three] = ["1", "3"].map((jobs) =>
        gatewright(["audit", "--json", "--max-findings", limit, "--jobs", jobs, name], { maxBuffer: 1e8 }),
      );
      assert.equal(three.stdout, one.stdout);
      assert.ok(JSON.parse(one.stdout).findings.length >= 3000);
    }
    rmSync(name);
  }
});

test("a message that doesn't start with its own path is printed whole", () => {
  const [result] = readFileSync(`${ROOT}tests/fixtures/proofs-2.jsonl`, "utf8").split("\n");
  const { stdout } = audit(["-"], result.replace('"v":2', '"v":99'));
  assert.match(stdout, /^-:1: P1 proof: the proof can't be read: its version is 99/);
});

test("a proof that can't be read is told by the member at fault", () => {
  const result = JSON.parse(readFileSync(`${ROOT}tests/fixtures/proofs-2.jsonl`, "utf8").split("\n")[0]);
  result.proof.tests[0].c = ["passed"];
  assert.match(audit(["-"], JSON.stringify(result)).stdout, /can't be read: unknown word, at tests\[0\]\.c/);
});

test("an export's open asks are counted as such, whatever their arguments quote", () => {
  const args = { gate: { disposition: { kind: "denied" } } };
  const ask = JSON.stringify({ args, argsDigest: "ab", askedAt: 1, requiresRealApproval: false, status: "pending" });
  assert.partialDeepStrictEqual(audit(["-"], `${ask}\n${ask}\n`), {
    status: 0,
    stderr: "",
    stdout: "-: 0 records: 0 clean, 0 defective; 0 malformed, 0 skipped; 2 undecided asks\n",
  });
});
