// Asks node:test for a report and for the selected tests. Node has read its flags by now, so it is started again with ours.

const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { claimReport, selection, withoutFlags } = require("../hook.cjs");

const { argv, env, execArgv } = process;
const REPORTER = path.join(__dirname, "../node-test-reporter.cjs");
const isRunner = execArgv.includes("--test");

/** A script may use node:test without `--test`. If it only mentions it, our reporter is never loaded, and no harm is done. */
function mayUseNodeTest(script) {
  const isOwn = /\.[cm]?[jt]s$/.test(script) && !/\/(node_modules|\.yarn)\//.test(script) && fs.existsSync(script);
  const isRestarted = execArgv.includes(`--test-reporter=${REPORTER}`);
  return isOwn && !isRestarted && fs.readFileSync(script, "utf8").includes("node:test");
}

exports.recognises = (script) => isRunner || mayUseNodeTest(script);

exports.start = () => {
  const { files, pattern } = selection("node-test", { mayExit: isRunner });
  const own = withoutFlags(execArgv, /^--test-reporter(-destination)?$/, /^--watch$/);
  const here = files?.filter((file) => file.startsWith(process.cwd() + path.sep) && fs.existsSync(file));
  if (isRunner && here?.length === 0) process.exit(0);
  const targets = isRunner && here ? here.map((file) => path.relative(".", file)) : argv.slice(1);
  const hasOwnFilter = [...own, env.NODE_OPTIONS].join(" ").includes("--test-name");
  const filter = pattern && !hasOwnFilter ? [`--test-name-pattern=(?:${pattern})`] : [];
  const flags = ["spec", REPORTER].flatMap((it) => [`--test-reporter=${it}`, "--test-reporter-destination=stdout"]);
  if (isRunner) claimReport("node-test");
  const options = env.NODE_OPTIONS?.replace(/--test-reporter(-destination)?[= ]\S+/g, "");
  const { status } = spawnSync(process.execPath, [...own, ...flags, ...filter, ...targets], {
    stdio: "inherit",
    env: { ...env, NODE_OPTIONS: options },
  });
  process.exit(status ?? 1);
};
