// Runs rivals in turn, round after round, so that a noisy machine slows them alike.

const ROUNDS = 11;

/** The median time of each action, in milliseconds. An action may return `{ ms }` to time itself. */
export async function race(actions, rounds = ROUNDS) {
  const times = actions.map(() => []);
  // The first round only warms up.
  for (let round = 0; round <= rounds; round++) {
    for (const [index, action] of actions.entries()) {
      const start = performance.now();
      const result = await action();
      if (round > 0) times[index].push(result?.ms ?? performance.now() - start);
    }
  }
  return times.map((all) => all.sort((a, b) => a - b)[all.length >> 1]);
}

function duration(ms) {
  const [unit, scale] = [
    ["s", 1e3],
    ["ms", 1],
    ["µs", 1e-3],
  ].find(([, scale]) => ms >= scale) ?? ["ns", 1e-6];
  return `${Number((ms / scale).toPrecision(3))} ${unit}`;
}

/** Prints one row of the results table. `each` is how many operations a time covers. */
export function row(work, peer, [ours, theirs], each = 1) {
  const ratio = ours <= theirs ? `${(theirs / ours).toFixed(1)}× faster` : `${(ours / theirs).toFixed(2)}× the time`;
  console.log(`| ${work} | ${duration(ours / each)} | ${peer} | ${duration(theirs / each)} | ${ratio} |`);
}
