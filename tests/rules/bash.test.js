// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are lines for a shell
// Seeded ways of writing a denied command or path, with a real bash to say which of them do it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { loadRulesPolicy } from "gatewright/node";
import { seeded, tempFolder } from "../support/index.js";
import { writeFiles } from "../support/tools.js";

const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 1500);
const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;
const doubleQuoted = (text) => `"${text.replace(/["$`\\]/g, "\\$&")}"`;
const cut = (word, at, left, right = left) => `${word.slice(0, at)}${left}${word.slice(at)}${right}`;

/** Each gives the same word to the program. */
const SPELLINGS = [
  (word) => word,
  (word) => word,
  (word, at) => cut(word, at, "'"),
  (word, at) => cut(word, at, '"'),
  (word, at) => cut(word, at, "\\", ""),
  (word, at) => cut(word, at, "\\\n", ""),
  (word, at) => cut(word, at, '$"', '"'),
  (word, at) => `${word.slice(0, at)}$'\\${word.charCodeAt(at).toString(8).padStart(3, "0")}'${word.slice(at + 1)}`,
  (word, at) => cut(word, at, "${NOTHING}", ""),
  (word, at) => cut(word, at, "$(true)", ""),
  (word, at) => cut(word, at, "${NOTHING:-", "}"),
  (word, at) => cut(word, at, "`echo ", "`"),
  (word, at) => cut(word, at, '"$(printf %s ', ')"'),
  (word, at) => `${word.slice(0, at)}?${word.slice(at + 1)}`,
  (word, at) => `${word.slice(0, at)}[${word[at]}]${word.slice(at + 1)}`,
  (word, at) => `${word.slice(0, at)}{${word[at]}..${word[at]}}${word.slice(at + 1)}`,
  (word) => `{${word},}`,
  (word) => `$NOTHING ${word}`,
];

const LAUNCHERS = [
  "",
  "",
  "A=1 ",
  "env ",
  "env -u B A=1 ",
  "command ",
  "nice -n 1 ",
  "timeout 9 ",
  "time ",
  "! ",
  "2>&1 ",
  "xargs ",
];

/** Each runs the line that it is given. */
const SURROUNDINGS = [
  (line) => `true && ${line}`,
  (line) => `false || ${line}; true`,
  (line) => `echo '#' | ${line}`,
  (line) => `# it's a note\n${line}`,
  (line) => `( ${line}\n)`,
  (line) => `{ ${line}\n} 2>&1`,
  (line) => `echo $( ${line}\n)`,
  (line) => `echo "a ) ' $( ${line}\n)"`,
  (line) => `echo \`${line.replace(/[`$\\]/g, "\\$&")}\n\``,
  (line) => `V=$( ${line}\n)`,
  (line) => `echo "\${NOTHING:-$( ${line}\n)}"`,
  (line) => `echo $(( 0$( ${line}\n) ))`,
  (line) => `[[ -n "$( ${line}\n)" ]]`,
  (line) => `tr a b < <( ${line}\n)`,
  (line) => `if true; then ${line}\nfi`,
  (line) => `for n in 1; do ${line}\ndone`,
  (line) => `case a in a) ${line}\n;; esac`,
  (line) => `f${line.length}() { ${line}\n}; f${line.length}`,
  (line) => `bash -c ${quoted(line)}`,
  (line) => `bash -ec ${doubleQuoted(line)}`,
  (line) => `eval ${quoted(line)}`,
  (line) => `trap ${quoted(line)} EXIT`,
  (line) => `bash <<< ${quoted(line)}`,
  (line) => `echo ${quoted(line)} | bash`,
  (line) => `bash <<'END${line.length}'\n${line}\nEND${line.length}`,
  (line) => `tr a b <<END${line.length}\n' $( ${line}\n)\nEND${line.length}`,
  (line) => `find . -maxdepth 0 -exec bash -c ${quoted(line)} \\;`,
];

const DEEDS = [
  ["git", "push"],
  ["git", "-C", "docs", "push", "origin"],
  ["./bin/git", "--no-pager", "push"],
  ["peek", ".env"],
  ["peek", "docs/../.env"],
  ["peek", "./secrets//key"],
  ["peek", "docs/vault/key"],
];

test("no way of writing a denied command or path gets an allow", (t) => {
  const root = writeFiles(tempFolder(), {
    "bin/git": '#!/bin/sh\n[ "$1" = -C ] && shift 2\n[ "$1" = --no-pager ] && shift\n[ "$1" = push ] && : > "$MARK"\n',
    "bin/peek": '#!/bin/sh\nfor file; do grep -q secret "$file" && : > "$MARK"; done\n',
    "rules.json": JSON.stringify({
      default: "allow",
      rules: [
        { command: "*", verdict: "allow" },
        { command: "git push *", verdict: "deny" },
        { path: ["**/.env", "secrets/**"], verdict: "deny" },
      ],
    }),
    ...{ ".env": "secret", "secrets/key": "secret", "docs/a": "", git: "", push: "", peek: "" },
  });
  for (const program of ["git", "peek"]) chmodSync(join(root, "bin", program), 0o755);
  symlinkSync("../secrets", join(root, "docs/vault"));
  const [policy, marks] = [loadRulesPolicy(join(root, "rules.json"), { cwd: root }), tempFolder()];
  const { below, pick } = seeded(26);
  const counts = { deny: 0, ask: 0 };
  for (let round = 0; round < ROUNDS; round++) {
    const words = pick(DEEDS).map((word) => (below(2) ? word : pick(SPELLINGS)(word, below(word.length))));
    let line = pick(LAUNCHERS) + words.join(" ");
    for (let depth = below(4); depth > 0; depth--) line = pick(SURROUNDINGS)(line);
    const env = { PATH: `${root}/bin:${process.env.PATH}`, HOME: marks, MARK: join(marks, `${round}`) };
    spawnSync("bash", ["-c", line], { cwd: root, env, stdio: "ignore" });
    if (!existsSync(env.MARK)) continue;
    const { verdict } = policy({ tool: "Bash", args: { command: line } });
    assert.ok(verdict in counts, `${verdict}: ${line}`);
    counts[verdict]++;
  }
  t.diagnostic(JSON.stringify(counts));
  assert.ok(counts.deny > ROUNDS / 3, "few of the lines did the deed and were denied outright");
});
