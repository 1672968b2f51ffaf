// Asks Jest for a report and for the selected tests.

const {
  claimReport,
  escapeForPattern,
  hasFlag,
  nameFilter,
  selection,
  setArguments,
  withoutFlags,
} = require("../hook.cjs");

const { argv } = process;

exports.recognises = (script) => /\/jest(-cli)?\/bin\/jest(\.js)?$|\/react-scripts\/scripts\/test\.js$/.test(script);

exports.start = () => {
  if (hasFlag(/^--(listTests|showConfig|clearCache)$/)) return;
  const { files, ...chosen } = selection("jest");
  const args = withoutFlags(
    argv.slice(2),
    /^--output-?file$/i,
    /^(-b|--bail|--json|--passWithNoTests|--watch|--watchAll)$/,
  );
  const report = ["--json", `--outputFile=${claimReport("jest")}`, "--testLocationInResults", "--bail=0"];
  const paths = (files ?? []).map(hasFlag(/^--runTestsByPath$/) ? String : escapeForPattern);
  setArguments(args, [...report, ...nameFilter(chosen), "--watchAll=false", "--passWithNoTests=true", ...paths]);
};
