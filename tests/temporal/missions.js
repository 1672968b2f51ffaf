// What the tests of sets and chains share.

export const missionsOf = (...inputs) => ({
  workflow: "scripted",
  missions: inputs.map((input, at) => ({ missionId: `m${at}`, input })),
});

export const statusOf = (handle) =>
  handle.describe().then(
    ({ status }) => status.name,
    () => "unknown",
  );
