import { ALTERNATES, called, each } from "../writing.js";

export default {
  name: "pytest",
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
        const body = mark === "flaky" ? ALTERNATES.py : expected === undefined ? call : `assert ${call} == ${expected}`;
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
};
