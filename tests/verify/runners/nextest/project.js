import cargo from "../cargo-test/project.js";

export default {
  ...cargo,
  name: "cargo nextest",
  lacks: ["listing"],
  files: { ...cargo.files, ".config/nextest.toml": "[profile.default]\nfail-fast = true\n" },
  leavesOut: { ".config/nextest.toml": '[profile.default]\ndefault-filter = "not test(adds)"\n' },
};
