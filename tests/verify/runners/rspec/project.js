import { each, rubySource, statements } from "../writing.js";

export default {
  name: "RSpec",
  files: { ".rspec": "--fail-fast\n--order random\n", Gemfile: 'gem "rspec"\n' },
  source: rubySource,
  tests: (file, tests) => ({
    [`spec/${file}_spec.rb`]: `require "sums"\n\nRSpec.describe "${file}" do\n${each(tests, (name, test) => {
      const body = statements("rb", test, (call, expected) => `expect(${call}).to eq ${expected}`);
      return `  ${["skipped", "variable"].includes(test[2]) ? "xit" : "it"} "${name}" do\n    ${body}\n  end\n`;
    })}end\n`,
  }),
  leavesOut: { ".rspec": "--example-matches '(?<!adds)$'\n" },
};
