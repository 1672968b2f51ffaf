import { capital, each, rubySource, statements } from "../writing.js";

export default {
  name: "Minitest",
  files: { Rakefile: 'require "rake/testtask"\n\nRake::TestTask.new { |it| it.pattern = "test/**/*_test.rb" }\n' },
  source: rubySource,
  tests: (file, tests) => ({
    [`test/${file}_test.rb`]: `require "minitest/autorun"\nrequire "sums"\n\nclass ${capital(file)}Test < Minitest::Test\n${each(
      tests,
      (name, test) => {
        const body = statements("rb", test, (call, expected) => `assert_equal ${expected}, ${call}`);
        return `  def test_${name}\n    ${["skipped", "variable"].includes(test[2]) ? "skip; " : ""}${body}\n  end\n`;
      },
    )}end\n`,
  }),
};
