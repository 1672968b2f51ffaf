import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { mock, test } from "node:test";
import * as root from "gatewright";
import * as node from "gatewright/node";
import { cases, isRunning, ROOT, rejection, tempFolder, UNTIL_HOST_READS, until } from "../support/index.js";

const { createShellExec, runGate } = node;

async function run(command, options = {}) {
  return (await runGate([{ name: "check", command }], "evaluation", { cwd: tempFolder(), ...options })).results[0];
}

async function withEnv(variables, action) {
  const before = process.env;
  process.env = { ...before, ...variables };
  try {
    return await action();
  } finally {
    process.env = before;
  }
}

/** The arguments for a separate host process that runs one check, prints `report`, and exits. */
function hostArguments(command, cwd, report = "") {
  const script = `import { runGate } from "gatewright/node";
    const { results: [result] } = await runGate([{ name: "check", command: process.argv[1] }], "evaluation", { cwd: process.argv[2] });
    console.log(${report});`;
  return ["--input-type=module", "-e", script, command, cwd];
}

async function pidFrom(cwd) {
  await until(() => existsSync(join(cwd, "pid")) && readFileSync(join(cwd, "pid"), "utf8").endsWith("\n"));
  return Number(readFileSync(join(cwd, "pid"), "utf8"));
}

/** Once the group that the check led is gone, nothing in it can still write. */
async function assertGroupEnds(cwd) {
  const group = await pidFrom(cwd);
  const members = () => execFileSync("ps", ["-A", "-o", "pgid=,stat="], { encoding: "utf8" });
  await until(() => !new RegExp(`^\\s*${group}\\s+[^Z\\s]`, "m").test(members()));
  assert.equal(existsSync(join(cwd, "late")), false);
}

async function assertSignalEndsCheck(signal, command) {
  const cwd = tempFolder();
  const host = spawn(process.execPath, hostArguments(`${UNTIL_HOST_READS}; echo $$ >pid; ${command}`, cwd), {
    cwd: ROOT,
  });
  await pidFrom(cwd);
  host.kill(signal);
  assert.deepEqual(await once(host, "exit"), [null, signal]);
  await assertGroupEnds(cwd);
}

/** Runs a check whose deadline passes once it has written its pid, however long that takes. */
async function runOutOfTime(command) {
  const [cwd, timeoutMs] = [tempFolder(), 777_777];
  const timers = mock.method(globalThis, "setTimeout");
  const result = run(command, { cwd, timeoutMs });
  await pidFrom(cwd);
  timers.mock.restore();
  const deadline = timers.mock.calls.find(({ arguments: [, delay] }) => delay === timeoutMs);
  clearTimeout(deadline.result);
  deadline.arguments[0]();
  await assertGroupEnds(cwd);
  return result;
}

const expectThat = (expected) => async (command, options) =>
  assert.partialDeepStrictEqual(await run(command, options), expected);

const andGroupEnds = (expected) => async (command, options) => {
  const cwd = tempFolder();
  await expectThat(expected)(`echo $$ >pid; ${command}; touch -c pid`, { ...options, cwd });
  await assertGroupEnds(cwd);
};

const RIGHT = {
  "reads standard input": expectThat({ exitCode: 1, timedOut: false }),
  "a background child holds the pipe": andGroupEnds({ pass: true, output: "up\n" }),
  "a grandchild at the timeout": async (command) =>
    assert.partialDeepStrictEqual(await runOutOfTime(command), { timedOut: true, exitCode: null }),
  "the host is interrupted": (command) => assertSignalEndsCheck("SIGINT", command),
  "100 MB of output": (command) => {
    // The output is several times the heap that this host is allowed.
    const args = ["--max-old-space-size=24", ...hostArguments(command, tempFolder(), "JSON.stringify(result)")];
    const { output } = JSON.parse(execFileSync(process.execPath, args, { cwd: ROOT }));
    assert.ok(output.length <= 4000);
    assert.equal(output.match(/x/g).length + Number(output.match(/\d+/)), 100_000_000);
  },
  "a character split across reads": async (command) =>
    assert.ok((await run(command, { maxOutputChars: 200_000 })).output === "€".repeat(200_000)),
  "the error comes last": async (command) =>
    assert.match((await run(command)).output, /^1\n.*chars cut.*\nBROKEN: total is 7\n$/s),
  "bash syntax": expectThat({ pass: true }),
  "both streams": async (command) => {
    for (let round = 0; round < 30; round++) await expectThat({ output: "1\n2\n3\n4\n" })(command);
  },
  "no such command": expectThat({ exitCode: 127, timedOut: false }),
  "no time limit": expectThat({ pass: true }),
  secrets: expectThat({ output: "[]\n" }),
  "not secrets": expectThat({ output: "Demo false /srv/task-scheduler-app\n" }),
};

for (const { name, command, timeoutMs, hostEnv } of cases("shell")) {
  test(`case: ${name}`, () =>
    withEnv(hostEnv, () => RIGHT[name](command, { timeoutMs: timeoutMs && Number(timeoutMs) })));
}

test("gatewright/node has all of the root", () => {
  assert.partialDeepStrictEqual(
    { ...node },
    { ...root, runGate, runGatedFusion: node.runGatedFusion, verifyChange: node.verifyChange },
  );
});

for (const signal of ["SIGTERM", "SIGHUP", "SIGKILL"]) {
  test(`${signal} to the host ends the check's group`, () =>
    assertSignalEndsCheck(signal, "(sleep 600; touch late) & sleep 600"));
}

test("an abort kills the group", async () => {
  const [cwd, controller] = [tempFolder(), new AbortController()];
  const failure = rejection(
    run("trap '' TERM; (sleep 600; touch late) & echo $$ >pid; wait", { cwd, signal: controller.signal }),
  );
  await pidFrom(cwd);
  controller.abort();
  assert.equal((await failure).code, "aborted");
  await assertGroupEnds(cwd);
});

test("a process that left the group and holds the pipe doesn't delay the result", async () => {
  const { output, pass } = await run("set -m; sleep 200 & echo $!", { timeoutMs: 100_000 });
  assert.ok(pass && isRunning(output));
  process.kill(Number(output), "SIGKILL");
});

test("a signal, a syntax error and output before a timeout are all reported", async () => {
  await expectThat({ exitCode: null, signal: "SIGKILL", timedOut: false, pass: false })("kill -9 $$");
  assert.match((await run("if then")).output, /syntax error/);
  assert.partialDeepStrictEqual(await runOutOfTime("echo so far; echo $$ >pid; sleep 600"), {
    output: "so far\n",
    timedOut: true,
  });
});

test("a cwd that is missing, or is a file, is an error that names it", async () => {
  const folder = tempFolder();
  writeFileSync(join(folder, "file"), "");
  for (const cwd of [join(folder, "missing"), join(folder, "file")]) {
    const error = await rejection(run("true", { cwd }));
    assert.deepEqual(
      [error.code, error.cause.code, error.message.includes(cwd)],
      ["callback_failed", "cwd_missing", true],
    );
  }
});

test("sh stands in for a missing bash, and a given shell is used", async () => {
  await withEnv({ PATH: tempFolder() }, () => expectThat({ output: "/bin/sh\n" })("echo $0"));
  await expectThat({ output: "sh\n" })("echo $0", { exec: createShellExec({ shell: "sh" }) });
  await assert.rejects(
    run("true", { exec: createShellExec({ shell: "no-such-shell" }) }),
    /no-such-shell could not start/,
  );
});

test("the user's own CI is kept", () =>
  withEnv({ CI: "true" }, async () =>
    assert.equal((await createShellExec()("echo $CI", { cwd: "." })).output, "true\n"),
  ));

test("colour and pagers are off, CI is set, and env comes last", async () => {
  const command = "echo $CI,$NO_COLOR,$FORCE_COLOR,$PAGER,$GIT_PAGER,$MY_TOKEN";
  await withEnv({ CI: "", FORCE_COLOR: "1", PAGER: "less", MY_TOKEN: "host" }, async () => {
    await expectThat({ output: "1,1,,cat,cat,\n" })(command);
    await expectThat({ output: ",1,,cat,cat,given\n" })(command, {
      exec: createShellExec({ env: { CI: undefined, MY_TOKEN: "given" } }),
    });
  });
});

test("secrets go by whole words of the name, or by a password in a URL", async () => {
  const named = (names) => Object.fromEntries(names.split(" ").map((name) => [name, "made-up"]));
  const secret = {
    ...named(
      "GITHUB_TOKEN AWS_SECRET_ACCESS_KEY PGPASSWORD npm_config__authToken stripeApiKey API_KEY2 DB_PASSWD GOOGLE_APPLICATION_CREDENTIALS",
    ),
    CACHE: "redis://:made-up@cache.invalid",
    JDBC: "jdbc:postgresql://db.invalid/shop?user=u&password=made-up",
    MSSQL: "jdbc:sqlserver://db.invalid;user=u;pwd=made-up",
    SLASHED: "postgres://u:made/up@db.invalid/shop",
    MIRRORS: "https://a.invalid https://u:made@up@b.invalid/x",
  };
  const ordinary = {
    ...named("KEYBOARD MONKEY BYPASS_CACHE PASSENGER_ENV MAX_TOKENS GIT_AUTHOR_EMAIL GIT_CONFIG_VALUE_0"),
    GIT_CONFIG_KEY_0: "user.name",
    GIT_CONFIG_COUNT: "1",
    REGISTRY: "http://npm.invalid:4873/@scope/name?sort=1 http://[::1]:80/@scope",
    REMOTE: "ssh://git@host.invalid:22/a:b@c",
  };
  const passedOn = (variables) =>
    withEnv(variables, async () => {
      const names = (await run("compgen -e", { maxOutputChars: 1e6 })).output.split("\n");
      return Object.keys(variables).filter((name) => names.includes(name));
    });
  assert.deepEqual(await passedOn({ ...secret, ...ordinary }), Object.keys(ordinary));
  assert.deepEqual(
    await passedOn({
      GIT_CONFIG_COUNT: "1",
      GIT_CONFIG_KEY_0: "url.https://u:made-up@h.invalid.insteadOf",
      GIT_CONFIG_VALUE_0: "x",
    }),
    [],
  );
});
