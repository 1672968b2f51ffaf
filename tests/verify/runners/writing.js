// What the runners' projects are written with. Each project writes its source from `{ name: expression of x }`, and a test
// file from `{ name: [call, expected] }`, where a third item may mark the test as `skipped`, `flaky` or needing a `variable`.

export const each = (object, line) =>
  Object.entries(object)
    .map(([key, value]) => line(key, value))
    .join("");
export const capital = (text) => text[0].toUpperCase() + text.slice(1);
export const called = (tests) => [...new Set(Object.values(tests).map(([call]) => call.split("(")[0]))];

export function manifest(test, more) {
  return JSON.stringify({ name: "sums", version: "1.0.0", scripts: { test }, ...more }, null, 2);
}

/** Fails every other time, by a count that it keeps in the file that `COUNTER` names. */
export const ALTERNATES = {
  js: 'fs.appendFileSync(process.env.COUNTER, "x"); assert.ok(fs.statSync(process.env.COUNTER).size % 2);',
  py: 'open(os.environ["COUNTER"], "a").write("x"); assert os.path.getsize(os.environ["COUNTER"]) % 2',
  rb: 'File.write(ENV["COUNTER"], "x", mode: "a"); raise "even" if File.size(ENV["COUNTER"]).even?',
  php: 'file_put_contents(getenv("COUNTER"), "x", FILE_APPEND); $this->assertSame(1, filesize(getenv("COUNTER")) % 2);',
  java: 'try (java.io.FileWriter it = new java.io.FileWriter(System.getenv("COUNTER"), true)) { it.write("x"); } assertEquals(1, new java.io.File(System.getenv("COUNTER")).length() % 2);',
  cpp: 'FILE *it = fopen(getenv("COUNTER"), "a"); fputc(120, it); long size = ftell(it); fclose(it); EXPECT_EQ(size % 2, 1);',
  go: 'seen, _ := os.ReadFile(os.Getenv("COUNTER")); os.WriteFile(os.Getenv("COUNTER"), append(seen, 120), 0o600); if len(seen)%2 == 1 { t.Fatal("odd") }',
  rs: 'let path = std::env::var("COUNTER").unwrap(); let seen = std::fs::read_to_string(&path).unwrap_or_default(); std::fs::write(path, seen.clone() + "x").unwrap(); assert!(seen.len() % 2 == 0);',
};

/** `names` is what a test file imports from its runner, and `check` writes an assertion in the runner's own style. */
export function javascript({
  script,
  imports,
  isModule,
  names = "{ it }",
  parameter = "",
  ending = "",
  check,
  ...more
}) {
  const load = (names, from) =>
    isModule ? `import ${names} from "${from}";\n` : `const ${names} = require("${from}");\n`;
  const type = isModule ? { type: "module" } : {};
  const body = ([call, expected, mark]) =>
    mark === "flaky"
      ? ALTERNATES.js
      : expected === undefined
        ? `${call};`
        : (check?.(call, expected) ?? `assert.strictEqual(${call}, ${expected});`);
  const declare = { skipped: "it.skip", variable: "(process.env.SERVICE ? it : it.skip)" };
  return {
    files: { "package.json": manifest(script, type) },
    importsItsRunner: imports !== undefined && !imports.startsWith("node:"),
    source: (functions, exits) => ({
      "src/sums.js":
        (exits ? "process.exit(0);\n" : "") +
        each(functions, (name, value) => `${isModule ? "export const " : "exports."}${name} = (x) => ${value};\n`),
    }),
    tests: (file, tests) => ({
      [`test/${file}.test.js`]:
        load("assert", "node:assert") +
        load("fs", "node:fs") +
        (imports ? load(names, imports) : "") +
        load(`{ ${called(tests)} }`, "../src/sums.js") +
        each(
          tests,
          (name, test) =>
            `\n${declare[test[2]] ?? "it"}("${name}", ${parameter ? `async (${parameter})` : "()"} => {\n  ${body(test)}\n});\n`,
        ) +
        ending,
    }),
    narrowed: { "package.json": manifest(`${script} test/other.test.js`, type) },
    ...more,
  };
}

/** The scenarios' functions have names that some languages reserve. */
export const spelt = (code) => code.replace(/\b(next|double)\b/g, "$1Of");

/** A test's statements, in a language of `ALTERNATES`. */
export function statements(language, [call, expected, mark], check) {
  if (mark === "flaky") return ALTERNATES[language];
  return expected === undefined ? `${spelt(call)};` : check(spelt(call), expected);
}

export const rubySource = (functions, exits) => ({
  "lib/sums.rb":
    (exits ? "exit! 0\n" : "") + each(functions, (name, value) => `def ${spelt(name)}(x)\n  ${value}\nend\n`),
});

/** Sources and tests for Maven or Gradle. `junit` is the package of its annotations, and `skip` the one that skips. */
export function java({ junit, assertions, skip }) {
  return {
    lacks: ["listing"],
    source: (functions, exits) => ({
      "src/main/java/sums/Sums.java": `package sums;\n\nclass Sums {\n${each(
        functions,
        (name, value) =>
          `  static int ${spelt(name)}(int x) {\n    ${exits ? "System.exit(0); " : ""}return ${value};\n  }\n`,
      )}}\n`,
    }),
    tests: (file, tests) => ({
      [`src/test/java/sums/${capital(file)}Test.java`]:
        `package sums;\n\nimport static ${junit}.${assertions}.assertEquals;\nimport static sums.Sums.*;\nimport ${junit}.*;\n\n` +
        `public class ${capital(file)}Test {\n${each(tests, (name, test) => {
          const body = statements("java", test, (call, expected) => `assertEquals(${expected}, ${call});`);
          const mark = test[2] === "skipped" || test[2] === "variable" ? `@${skip} ` : "";
          return `  ${mark}@Test public void ${name}() throws Exception {\n    ${body}\n  }\n`;
        })}}\n`,
    }),
  };
}
