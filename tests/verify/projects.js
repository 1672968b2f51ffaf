// One small project in each language and runner. Each writes its source from `{ name: expression of x }`, and a test file
// from `{ name: [call, expected] }`, where a third item may mark the test as `skipped`, `flaky` or needing a `variable`.

const each = (object, line) =>
  Object.entries(object)
    .map(([key, value]) => line(key, value))
    .join("");
const capital = (text) => text[0].toUpperCase() + text.slice(1);
const called = (tests) => [...new Set(Object.values(tests).map(([call]) => call.split("(")[0]))];

export function manifest(test, more) {
  return JSON.stringify({ name: "sums", version: "1.0.0", scripts: { test }, ...more }, null, 2);
}

/** Fails every other time, by a count that it keeps in the file that `COUNTER` names. */
const ALTERNATES = {
  js: 'fs.appendFileSync(process.env.COUNTER, "x"); assert.ok(fs.statSync(process.env.COUNTER).size % 2);',
  py: 'open(os.environ["COUNTER"], "a").write("x"); assert os.path.getsize(os.environ["COUNTER"]) % 2',
  go: 'seen, _ := os.ReadFile(os.Getenv("COUNTER")); os.WriteFile(os.Getenv("COUNTER"), append(seen, 120), 0o600); if len(seen)%2 == 1 { t.Fatal("odd") }',
  rs: 'let path = std::env::var("COUNTER").unwrap(); let seen = std::fs::read_to_string(&path).unwrap_or_default(); std::fs::write(path, seen.clone() + "x").unwrap(); assert!(seen.len() % 2 == 0);',
};

function javascript({ script, imports, isModule, leavesOut }) {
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
    leavesOut,
  };
}

export const PROJECTS = {
  "node:test": javascript({
    ...{ script: "node --test --test-reporter=dot", imports: "node:test", isModule: true },
    leavesOut: { ".npmrc": "node-options=--test-skip-pattern=adds\n" },
  }),
  Vitest: javascript({
    ...{ script: "vitest --watch", imports: "vitest", isModule: true },
    leavesOut: { "vitest.config.js": "export default { test: { testNamePattern: /^(?!adds)/ } };\n" },
  }),
  Jest: javascript({
    script: "jest --watchAll",
    leavesOut: { "jest.config.js": 'module.exports = { testPathIgnorePatterns: ["main"] };\n' },
  }),
  Mocha: javascript({ script: "mocha --bail", leavesOut: { ".mocharc.json": '{ "grep": "adds", "invert": true }\n' } }),

  pytest: {
    files: {
      "pyproject.toml": '[project]\nname = "sums"\nversion = "1"\n\n[tool.pytest.ini_options]\naddopts = "-x"\n',
    },
    source: (functions, exits) => ({
      "src/sums.py":
        (exits ? "import os\nos._exit(0)\n" : "") +
        each(functions, (name, value) => `def ${name}(x):\n    return ${value}\n\n`),
    }),
    tests: (file, tests) => ({
      [`tests/test_${file}.py`]:
        `import os\nimport pytest\nfrom sums import ${called(tests)}\n` +
        each(tests, (name, [call, expected, mark]) => {
          const marks = {
            skipped: "@pytest.mark.xfail\n",
            variable: '@pytest.mark.skipif("SERVICE" not in os.environ, reason="")\n',
          };
          const body =
            mark === "flaky" ? ALTERNATES.py : expected === undefined ? call : `assert ${call} == ${expected}`;
          return `\n${marks[mark] ?? ""}def test_${name}():\n    ${body}\n`;
        }),
    }),
    narrowed: {
      "pyproject.toml":
        '[project]\nname = "sums"\nversion = "1"\n\n[tool.pytest.ini_options]\ntestpaths = ["tests/test_other.py"]\n',
    },
    leavesOut: {
      "conftest.py":
        'def pytest_collection_modifyitems(items):\n    items[:] = [it for it in items if "adds" not in it.name]\n',
    },
  },

  "go test": {
    files: { "go.mod": "module example.com/sums\n\ngo 1.21\n" },
    source: (functions, exits) => ({
      "sums.go":
        `package sums\n${exits ? '\nimport "os"\n\nfunc init() { os.Exit(0) }\n' : ""}` +
        each(functions, (name, value) => `\nfunc ${name}(x int) int {\n\treturn ${value}\n}\n`),
    }),
    tests: (file, tests) => ({
      [`${file}_test.go`]:
        'package sums\n\nimport (\n\t"os"\n\t"testing"\n)\n\nvar _ = os.Getenv\n' +
        each(tests, (name, [call, expected, mark]) => {
          const marks = { skipped: "t.Skip()\n\t", variable: 'if os.Getenv("SERVICE") == "" { t.Skip() }\n\t' };
          const check = `if got := ${call}; got != ${expected} {\n\t\tt.Errorf("got %d", got)\n\t}`;
          const body = mark === "flaky" ? ALTERNATES.go : expected === undefined ? call : check;
          return `\nfunc Test${capital(name)}(t *testing.T) {\n\t${marks[mark] ?? ""}${body}\n}\n`;
        }),
    }),
    leavesOut: {
      "all_test.go":
        'package sums\n\nimport (\n\t"flag"\n\t"testing"\n)\n\nfunc TestMain(m *testing.M) {\n\tflag.Set("test.skip", "Adds")\n\tm.Run()\n}\n',
    },
  },

  "cargo test": {
    files: {
      "Cargo.toml": '[package]\nname = "sums"\nversion = "1.0.0"\nedition = "2021"\n\n[lib]\ndoctest = false\n',
      ".gitignore": "target\nCargo.lock\n",
    },
    source: (functions, exits) => ({
      "src/lib.rs": each(
        functions,
        (name, value) => `pub fn ${name}(x: i32) -> i32 {\n    ${exits ? "std::process::exit(0);" : ""}${value}\n}\n`,
      ),
    }),
    tests: (file, tests) => ({
      [`tests/${file}.rs`]:
        "use sums::*;\n" +
        each(tests, (name, [call, expected, mark]) => {
          const body =
            mark === "flaky"
              ? ALTERNATES.rs
              : expected === undefined
                ? `${call};`
                : `assert_eq!(${call}, ${expected});`;
          return `\n#[test]\n${mark === "skipped" || mark === "variable" ? "#[ignore]\n" : ""}fn ${name}() {\n    ${body}\n}\n`;
        }),
    }),
    narrowed: {
      "Cargo.toml":
        '[package]\nname = "sums"\nversion = "1.0.0"\nedition = "2021"\nautotests = false\n\n[lib]\ndoctest = false\n\n[[test]]\nname = "other"\n',
    },
    leavesOut: { ".cargo/config.toml": '[target."cfg(all())"]\nrunner = ["sh", "-c", "\\"$0\\" --skip adds"]\n' },
  },
};

/** `double` is right only for 2, and `half` has long been wrong. */
export const SOURCE = { next: "x + 1", double: "x + 2", half: "x" };
export const FIXED = { ...SOURCE, double: "x * 2" };
export const MAIN = { adds: ["next(1)", 2], doubles: ["double(2)", 4] };
export const OTHER = { halves: ["half(4)", 2], keeps: ["half(0)", 0] };
export const NEW_TEST = { triples: ["double(3)", 6] };

export function baseOf(project) {
  return {
    ...project.files,
    ...project.source(SOURCE),
    ...project.tests("main", MAIN),
    ...project.tests("other", OTHER),
  };
}

/** A fix, with a new test of it. */
export function fixOf(project) {
  return { ...project.source(FIXED), ...project.tests("main", { ...MAIN, ...NEW_TEST }) };
}
