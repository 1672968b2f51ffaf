// Tells a probe which of node:test's tests is running. Each test is an asynchronous resource, which what it starts inherits.

const { createHook, executionAsyncResource } = require("node:async_hooks");

const tests = new WeakMap();

function init(_id, type, _trigger, resource) {
  const test = type === "Test" ? resource : tests.get(executionAsyncResource());
  if (test) tests.set(resource, test);
}

if (process.env.NODE_TEST_CONTEXT || process.execArgv.some((it) => it.startsWith("--test")))
  createHook({ init }).enable();

module.exports = () => {
  const titles = [];
  const running = tests.get(executionAsyncResource());
  if (running?.reportedType === "suite") return undefined;
  for (let test = running; test?.parent; test = test.parent) titles.unshift(test.name);
  return titles.length > 0 && `${process.argv[1]}\t${titles.join(" > ")}`;
};
