import assert from "node:assert/strict";
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { loadRulesPolicy } from "gatewright/node";
import { tempFolder } from "../support/index.js";
import { writeFiles } from "../support/tools.js";
import { judge, misjudged } from "./support.js";

const paths = (...all) => all.map((path) => ({ path }));
const patch = (header) => `*** Begin Patch\n${header}\n+x\n*** End Patch`;

test("a deny sees its path in any argument, shell line or patch", () => {
  const ruleOn = judge([{ path: ["**/.env", "secrets/**", "~/.ssh", "*.pem"], verdict: "deny" }], { default: "allow" });
  const calls = {
    deny: [
      ...paths(".env", "./a/../.env", "/work/app//a/.ENV", "../other/.env", " '.env' ", "a\\.env", ".env\0.txt"),
      ...paths("secrets", "secrets/a/.b", "../app/secrets/a", "~/.ssh/id", "/home/ann/.ssh", "a/b/key.pem"),
      { uri: "file:///work/app/%2eenv" },
      { paths: ["a", ".env"] },
      { anything: { deep: [".env"] } },
      { files: { ".env": "x" } },
      { command: patch("*** Update File: a/.env") },
      { input: patch("*** Move to: secrets/a") },
      { command: "view", path: ".env" },
      { command: "cat a", workdir: "secrets" },
      `apply_patch <<'EOF'\n${patch("*** Add File: .env")}\nEOF`,
      ...["cat .env", "cat < .env", "echo x >> .e''nv", "cat .en{v,}", "F=.env; cat $F", "cat $(echo .env)"],
      ...["node --env-file=.env a", "git show HEAD:.env", "curl -d @.env x", 'cat "$DIR/.env"', "cat $HOME/.ssh/id"],
      ...[
        "cd a && cat ../secrets/b",
        "cd ~ && cat .ssh/id",
        "rm -r secrets/",
        "cat secrets/*",
        "echo .env | xargs cat",
      ],
      ...["for f in a .env; do cat $f; done", "sudo sh -c 'cat .env'"],
      ...[
        "grep -r KEY --include='*.env' .",
        "rg -g '.env*' KEY",
        "git log -p -- '*.env'",
        "grep --include .env -r KEY",
      ],
      ...["grep KEY .env", "grep -e KEY .env", "grep -f .env a", "jq . .env", "git commit -F .env", "sort -m .env"],
    ],
    ask: ["cat .e*", "cat .en?", "cat .[e]nv", "cat sec*/a", "cat $F", "cat *", "cat $D/secrets/a"],
    allow: [
      ...paths("a.env", ".env.example", "a/secrets.txt", "src/secrets/a", "/etc/secrets/a"),
      { path: ".gitignore", content: ".env" },
      { pattern: "secrets", path: "src" },
      ...["git commit -m 'Stop reading app/.env'", "gh pr create --body 'see app/.env'", "git check-ignore .env"],
      ...["jq .env package.json", "grep -rn .env src", "grep -r TODO . --exclude=.env", "rg -g '!*.env' -g '*.ts' KEY"],
      ...["echo .env >> .gitignore", "git commit -m 'Ignore .env'", "wc src/*.ts", "echo $X", "npm test; echo $?"],
    ],
  };
  assert.deepEqual(misjudged(ruleOn, calls), []);
});

test("a path that isn't known gets no allow, and with no default is left to the agent", () => {
  const ruleOn = judge([
    { command: "cat *", verdict: "allow" },
    { path: "**/.env", verdict: "deny" },
  ]);
  assert.deepEqual(misjudged(ruleOn, { allow: ["cat a", "cat *"], abstain: ["cat $F"] }), []);
});

test("an allow needs every path, inside the rules' folder", () => {
  const ruleOn = judge([
    { path: ["docs/**", "**/*.md"], verdict: "allow" },
    { command: "git add *", path: "src/**", verdict: "allow" },
  ]);
  const calls = {
    allow: [
      ...paths("docs", "docs/a", "/work/app/src/../docs/.a", "a/b.md"),
      { source: "docs/a", destination: "docs/b", mode: "copy", content: "/etc" },
      { command: patch("*** Add File: docs/a") },
      "git add -v src/a src/*.ts",
    ],
    abstain: [
      ...paths("docs/../a", "docs2/a", "DOCS/a", "../a.md", "/etc/a.md", "~/docs/a", "docs/..\\..\\a", "docs/%2e%2e/a"),
      {},
      { source: "docs/a", destination: "b" },
      { path: "docs/a", to: "/etc/passwd" },
      ...["git add src/a b", "git add src/$X", "git add src/.*/a", "git add -A"],
    ],
  };
  assert.deepEqual(misjudged(ruleOn, calls), []);
});

test("with no place, or on Windows, the same rules hold", () => {
  const rules = [
    { path: "docs/**", verdict: "allow" },
    { path: "secrets/**", verdict: "deny" },
  ];
  const nowhere = {
    allow: paths("docs/a"),
    deny: paths("secrets/a"),
    ask: paths("/x/secrets/a"),
    abstain: paths("/docs/a"),
  };
  assert.deepEqual(misjudged(judge(rules, {}, {}), nowhere), []);
  const windows = { allow: paths("docs\\a", "C:\\app\\docs\\a"), deny: paths("c:\\APP\\docs\\..\\secrets\\a") };
  assert.deepEqual(misjudged(judge(rules, {}, { root: "C:\\app" }), windows), []);
});

test("links are followed, even to a file that is yet to be made", () => {
  const rules = [
    { path: "docs/**", verdict: "allow" },
    { path: ["**/.env", "secrets/**"], verdict: "deny" },
  ];
  const root = writeFiles(tempFolder(), { "rules.json": JSON.stringify({ rules }), ".env": "", "docs/a": "" });
  mkdirSync(join(root, "secrets/inner"), { recursive: true });
  const links = {
    notes: "../.env",
    inner: "../secrets/inner",
    fresh: "../secrets/new",
    out: "/etc",
    loop: "loop",
    own: "a",
  };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(root, "docs", name));
  const alias = join(tempFolder(), "alias");
  symlinkSync(root, alias);
  const policy = loadRulesPolicy(join(alias, "rules.json"), { cwd: alias });
  const calls = {
    allow: paths("docs/a", "docs/own", "docs/new/b", join(alias, "docs/a"), join(root, "docs/a")),
    deny: [
      ...paths("docs/notes", "docs/inner/new/a", "docs/inner/../a", "docs/fresh", "docs/missing/../notes"),
      { command: "cd docs && cat notes" },
      { command: "echo > docs/fresh" },
      { command: "cat do?s/no*" },
    ],
    abstain: paths("docs/out/passwd"),
  };
  assert.deepEqual(
    misjudged((args) => policy({ tool: "tool", args }), calls),
    [],
  );
  assert.ok(policy({ tool: "tool", args: { path: "docs/loop" } }).verdict);
});

test("a wildcard is asked only if it reaches a denied file", () => {
  const rules = [
    { command: "cat *", verdict: "allow" },
    { path: "*secret*", verdict: "deny" },
  ];
  const files = { "rules.json": JSON.stringify({ rules }), "a.md": "", "a.secret.txt": "", "src/b.ts": "" };
  const cwd = writeFiles(tempFolder(), files);
  const policy = loadRulesPolicy(join(cwd, "rules.json"), { cwd });
  const calls = { allow: ["cat *.md", "cat src/*", "cat */*.ts", "cat *.log"], ask: ["cat *.txt", "cat *"] };
  assert.deepEqual(
    misjudged((command) => policy({ tool: "Bash", args: { command } }), calls),
    [],
  );
});
