import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "../../../support/index.js";
import { ALTERNATES, called, each } from "../writing.js";

export default {
  name: "unittest",
  /** A Python with nothing installed, and no pytest to be found. */
  env() {
    const venv = tempFolder();
    execFileSync("python3", ["-m", "venv", "--without-pip", venv]);
    const others = process.env.PATH.split(":").filter((folder) => !existsSync(join(folder, "pytest")));
    return { PATH: [join(venv, "bin"), ...others].join(":") };
  },
  files: { "pyproject.toml": '[project]\nname = "sums"\nversion = "1"\n' },
  source: (functions, exits) => ({
    "sums.py":
      (exits ? "import os\nos._exit(0)\n" : "") +
      each(functions, (name, value) => `def ${name}(x):\n    return ${value}\n\n`),
  }),
  tests: (file, tests) => ({
    [`tests/test_${file}.py`]:
      `import os\nimport unittest\nfrom sums import ${called(tests)}\n\nclass Sums(unittest.TestCase):` +
      each(tests, (name, [call, expected, mark]) => {
        const marks = {
          skipped: "    @unittest.expectedFailure\n",
          variable: '    @unittest.skipIf("SERVICE" not in os.environ, "")\n',
        };
        const check = expected === undefined ? call : `self.assertEqual(${call}, ${expected})`;
        return `\n${marks[mark] ?? ""}    def test_${name}(self):\n        ${mark === "flaky" ? ALTERNATES.py : check}\n`;
      }),
  }),
};
