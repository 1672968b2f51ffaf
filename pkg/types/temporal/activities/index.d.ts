import type { Activities } from "../protocol.js";
import type { ActivityOptions } from "./options.js";
/** The activities of all the workflows. Give them to a worker of the shared task queue, and to one of `workspaceQueue`. */
export declare function createActivities(options?: ActivityOptions): Activities;
