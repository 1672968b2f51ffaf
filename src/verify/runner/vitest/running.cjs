// Tells a probe which of Vitest's tests is running.

module.exports = (realm) => {
  const { current, filepath } = realm.__vitest_worker__ ?? {};
  if (current?.type !== "test") return undefined;
  const titles = [];
  for (let task = current; task && !task.filepath; task = task.suite) titles.unshift(task.name);
  return `${filepath}\t${titles.filter(Boolean).join(" > ")}`;
};
