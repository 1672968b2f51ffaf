// Tells a probe which of Jest's tests is running. Each test file has a global object of its own.

module.exports = (realm) => {
  const state = realm[Symbol.for("$$jest-matchers-object")]?.state;
  return state?.currentTestName && !realm.__vitest_worker__ && `${state.testPath}\t${state.currentTestName}`;
};
