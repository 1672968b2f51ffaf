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
  go: 'seen, _ := os.ReadFile(os.Getenv("COUNTER")); os.WriteFile(os.Getenv("COUNTER"), append(seen, 120), 0o600); if len(seen)%2 == 1 { t.Fatal("odd") }',
  rs: 'let path = std::env::var("COUNTER").unwrap(); let seen = std::fs::read_to_string(&path).unwrap_or_default(); std::fs::write(path, seen.clone() + "x").unwrap(); assert!(seen.len() % 2 == 0);',
};

export function javascript({ script, imports, isModule, ...more }) {
  const load = (names, from) =>
    isModule ? `import ${names} from "${from}";\n` : `const ${names} = require("${from}");\n`;
  const type = isModule ? { type: "module" } : {};
  const body = ([call, expected, mark]) =>
    mark === "flaky"
      ? ALTERNATES.js
      : expected === undefined
        ? `${call};`
        : `assert.strictEqual(${call}, ${expected});`;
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
        (imports ? load("{ it }", imports) : "") +
        load(`{ ${called(tests)} }`, "../src/sums.js") +
        each(tests, (name, test) => `\n${declare[test[2]] ?? "it"}("${name}", () => {\n  ${body(test)}\n});\n`),
    }),
    narrowed: { "package.json": manifest(`${script} test/other.test.js`, type) },
    ...more,
  };
}
