import { ALTERNATES, each } from "../writing.js";

export default {
  name: "cargo test",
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
          mark === "flaky" ? ALTERNATES.rs : expected === undefined ? `${call};` : `assert_eq!(${call}, ${expected});`;
        return `\n#[test]\n${mark === "skipped" || mark === "variable" ? "#[ignore]\n" : ""}fn ${name}() {\n    ${body}\n}\n`;
      }),
  }),
  narrowed: {
    "Cargo.toml":
      '[package]\nname = "sums"\nversion = "1.0.0"\nedition = "2021"\nautotests = false\n\n[lib]\ndoctest = false\n\n[[test]]\nname = "other"\n',
  },
  leavesOut: { ".cargo/config.toml": '[target."cfg(all())"]\nrunner = ["sh", "-c", "\\"$0\\" --skip adds"]\n' },
};
