// What a verification leaves behind: no secret, no process, and no more on the disk than its limit.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CLI } from "../support/cli.js";
import { isRunning, tempFolder, until } from "../support/index.js";
import { writeFiles } from "../support/tools.js";
import { assertVerdict, succeeded } from "./repository.js";
import { FIX, greenRepository, ONCE, testing } from "./shop.js";

const SECRETS = ["made-up-secret-4f9a81c2", "from-a-file-77d0c3b1e5"];
const holding = (folder, text) => spawnSync("grep", ["-rl", text, folder], { encoding: "utf8" }).stdout;
const kilobytesIn = (folder) => Number.parseInt(spawnSync("du", ["-sk", folder], { encoding: "utf8" }).stdout, 10);

function withSecrets(files) {
  const env = { PAYMENT_SECRET_KEY: SECRETS[0], TMPDIR: tempFolder(), XDG_STATE_HOME: tempFolder() };
  return greenRepository(files, { env }).write({ ...FIX, ".env": `\ufeffexport API_TOKEN="${SECRETS[1]}"\r\n` });
}

const LEAK = testing("leaks", 'assert.equal(process.env.PAYMENT_SECRET_KEY + fs.readFileSync(".env"), "test");');

function assertMasked(text) {
  assert.match(text.replaceAll("\\", ""), /\*\*\*/);
  for (const secret of SECRETS) assert.ok(!text.replaceAll("\\", "").includes(secret.slice(0, 12)), text);
}

test("secrets are masked in every form of result, and none stays on the disk", () => {
  const repository = withSecrets().write(LEAK);
  const log = join(tempFolder(), "log");
  for (const flags of [[], ["--json"], ["--markdown", "--annotate", "--log", log]]) {
    const { stdout, stderr } = repository.gatewright(["verify", ...ONCE, ...flags]);
    assertMasked(stdout + stderr);
  }
  assertMasked(readFileSync(log, "utf8"));
  for (const secret of SECRETS) assert.equal(holding(repository.env.TMPDIR, secret), "");
});

test("run masks what its builder and checks print, and what the builder is told", () => {
  const check = { name: "shows", command: "cat .env; false" };
  const [repository, told] = [withSecrets({ "gate.json": JSON.stringify([check]) }), join(tempFolder(), "told")];
  const builder = `cat >> ${told}; printf made-up-; sleep 0.1; echo "\${PAYMENT_SECRET_KEY#made-up-}"; cat .env`;
  const args = ["run", "--json", "--gate", "gate.json", "--max-rounds", "2", "--", "sh", "-c", builder];
  const { stdout, stderr } = repository.gatewright(args);
  for (const text of [stdout, stderr, readFileSync(told, "utf8")]) assertMasked(text);
});

test("no copy of a .env outlives a run that is killed", async () => {
  const [repository, started] = [withSecrets(), join(tempFolder(), "started")];
  const args = [CLI, "verify", "--", `touch ${started}; exec sleep 600`];
  const child = spawn(process.execPath, args, { cwd: repository.root, env: repository.env });
  await until(() => existsSync(started));
  assert.notEqual(holding(repository.env.TMPDIR, SECRETS[1]), "");
  child.kill("SIGKILL");
  await once(child, "close");
  await until(() => holding(repository.env.TMPDIR, SECRETS[1]) === "");
});

test("a process that a test detaches is stopped", () => {
  const pids = join(tempFolder(), "pids");
  const body = `const child = require("node:child_process").spawn("sleep", ["600"], { detached: true, stdio: "ignore" });
  child.unref(); fs.appendFileSync("${pids}", child.pid + " ");`;
  assertVerdict(greenRepository(testing("detaches", body)).write(FIX).verify(ONCE), succeeded("triples"));
  return until(() => !readFileSync(pids, "utf8").trim().split(" ").some(isRunning));
});

test("a read-only folder that a test leaves blocks no later run", () => {
  const body = `for (const it of ["left/in", "node_modules/a/in"]) { fs.mkdirSync(it, { recursive: true }); fs.writeFileSync(it + "/a", ""); }
  for (const it of ["left/in", "left", "node_modules/a/in", "node_modules/a", "src"]) fs.chmodSync(it, 0o555);`;
  const repository = greenRepository(testing("locks", body), { env: { TMPDIR: tempFolder() } }).write({
    ...FIX,
    "node_modules/a/index.js": "",
  });
  // Root may write anywhere, unless it gives that up.
  const asAnyUser = process.getuid() === 0 ? ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] : [];
  const run = (...args) => repository.run(...asAnyUser, process.execPath, CLI, ...args);
  for (const _ of [1, 2])
    assert.match(run("verify", ...ONCE), /^SUCCEEDED: 1 test proves the change \([^;]*;[^;]*\)\n/);
  run("clean");
});

test("the oldest trees go first, clean frees the rest, and a Node project copies no Cargo target", () => {
  const CARGO_TARGET_DIR = writeFiles(
    tempFolder(),
    Object.fromEntries(["deps", "build", ".fingerprint"].map((it) => [`debug/${it}/a.rlib`, "compiled"])),
  );
  const env = { TMPDIR: tempFolder(), GATEWRIGHT_DISK_GB: "0.007", CARGO_TARGET_DIR };
  const repositories = ["oldest", "middle", "newest"].map((name) => {
    const repository = greenRepository({}, { env }).write({ ...FIX, "node_modules/a/big": name.repeat(4e5) });
    repository.verify(ONCE);
    return repository;
  });
  const kept = ["oldestoldest", "middlemiddle", "newestnewest", "^compiled$"].map(
    (it) => holding(env.TMPDIR, it) !== "",
  );
  assert.deepEqual(kept, [false, true, true, false]);
  assert.match(repositories[0].gatewright(["clean"]).stdout, /^Freed 0\.00[56]\d* GB of trees/);
  assert.ok(kilobytesIn(env.TMPDIR) < 1500);
});

test("conversations share the files of their bases, and one whose base is freed says so", () => {
  const repository = withSecrets().commit();
  repository.run("sh", "-c", "head -c 1000000 /dev/urandom > untracked.bin");
  const send = (session_id, hook_event_name) => {
    const input = JSON.stringify({ session_id, cwd: repository.root, hook_event_name });
    return spawnSync(process.execPath, [CLI, "hook", "claude"], { env: repository.env, input, encoding: "utf8" })
      .stdout;
  };
  for (const id of ["a", "b", "c"]) send(id, "SessionStart");
  const state = join(repository.env.XDG_STATE_HOME, "gatewright");
  assert.ok(kilobytesIn(state) < 1500);

  // 0.1.0 kept a conversation's objects in its own folder.
  const spread = `for it in conversations/*; do cp -r bases/objects $it; done; rm -r bases`;
  repository.run("sh", "-c", `cd ${state} && ${spread}`);
  assert.deepEqual(JSON.parse(send("a", "Stop")), {});
  repository.write({ "untracked.bin": null }).run("rm", "-r", join(state, "bases"));
  assert.match(send("a", "Stop"), /base had been freed/);
});
