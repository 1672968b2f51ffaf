// `gatewright/temporal`: the activities for a worker, and the workflows for a client to name.

export { createActivities } from "./activities/index.js";
export type { ActivityOptions } from "./activities/options.js";
export * from "./workflows/index.js";
