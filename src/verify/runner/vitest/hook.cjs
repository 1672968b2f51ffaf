// Asks Vitest for a report and for the selected tests.

const { claimReport, nameFilter, selection, setArguments, withoutFlags } = require("../hook.cjs");

const { argv } = process;

exports.recognises = (script) => script.endsWith("/vitest/vitest.mjs");

exports.start = () => {
  if (["list", "bench", "init"].includes(argv[2])) return;
  // Older versions watch for changes even with no terminal.
  if (["watch", "dev"].includes(argv[2])) argv[2] = "run";
  const { files, ...chosen } = selection("vitest");
  const args = withoutFlags(
    argv.slice(2),
    /^--(reporter|output-?file(\.\w+)?|bail)$/i,
    /^(--passWithNoTests|--run|--watch|-w)$/,
  );
  const report = ["--reporter=default", "--reporter=json", `--outputFile.json=${claimReport("vitest")}`, "--bail=0"];
  setArguments(args, [...report, ...nameFilter(chosen), "--run", "--passWithNoTests=true", ...(files ?? [])]);
};
