// Asks Mocha for a report and for the selected tests.

const path = require("node:path");
const { claimReport, selection, setArguments, withoutFlags } = require("../hook.cjs");

const { argv, env } = process;

exports.recognises = (script) => /\/mocha\/bin\/_?mocha(\.c?js)?$/.test(script);

exports.start = () => {
  const { others = [], pattern, onlyLists } = selection("mocha");
  claimReport("mocha");
  const args = withoutFlags(argv.slice(2), /^(-R|--reporter)$/, /^(-b|--bail|-w|--watch)$/);
  env.GATEWRIGHT_MOCHA_GREP = pattern ?? "";
  // Naming files would only add to those of its configuration.
  const ignored = others.map((file) => `--ignore=${path.relative(".", file).replace(/[*?[\]{}()!+@]/g, "[$&]")}`);
  if (onlyLists) args.unshift("--dry-run");
  setArguments(args, [`--reporter=${path.join(__dirname, "../mocha-reporter.cjs")}`, "--no-bail", ...ignored]);
};
