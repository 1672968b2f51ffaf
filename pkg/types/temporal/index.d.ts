export { createActivities } from "./activities/index.js";
export type { ActivityOptions } from "./activities/options.js";
export * from "./workflows/index.js";
