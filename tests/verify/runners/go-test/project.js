import { ALTERNATES, capital, each } from "../writing.js";

export default {
  name: "go test",
  lacks: ["listing"],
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
};
