// The worker. It alone loads the package and reads the log, so the page never waits on either.

import { expose } from "comlink";
import { auditLog } from "gatewright";
import type { Filter, MissionTree, Progress, Settings } from "../model";
import { plainBytes } from "./bytes";
import { type Log, openLog } from "./log";
import { findLoops, type Loops, readLoop } from "./loops";
import { readMissionTree } from "./missions";
import { screenText } from "./playground";
import { readDetail, readIndented, readRow } from "./rows";
import { search } from "./search";

const PROGRESS_INTERVAL_MS = 80;

// Each log gets a worker of its own, so these are set once.
let log: Log;
let loops: Loops | undefined;
let missionTree: Promise<MissionTree> | undefined;
let searching = new AbortController();

const auditor = {
  async open(source: Blob | string, settings: Settings, onProgress: (progress: Progress) => void) {
    let reportedAt = 0;
    const report = (progress: Progress): void => {
      if (Date.now() - reportedAt < PROGRESS_INTERVAL_MS) return;
      reportedAt = Date.now();
      onProgress(progress);
    };
    log = await openLog(await plainBytes(source, report), settings, report);
    return log.summary;
  },

  /** Stops any search that is still going. */
  search(filter: Filter) {
    searching.abort();
    searching = new AbortController();
    return search(log, filter, searching.signal);
  },

  rows: (ids: number[]) => Promise.all(ids.map((id) => readRow(log, id))),
  detail: (id: number) => readDetail(log, id),
  text: (id: number) => readIndented(log, id),

  /** A page of loops, or the last page if there are not that many. */
  async loops(wanted: number, count: number) {
    loops ??= findLoops(log.catalog);
    const found = loops;
    const first = Math.min(wanted, Math.max(0, Math.ceil(found.starts.length / count) - 1) * count);
    const page = found.starts.slice(first, first + count).map((_, at) => readLoop(log, found, first + at));
    return { first, total: found.starts.length, loops: await Promise.all(page) };
  },

  missionTree() {
    missionTree ??= readMissionTree(log);
    return missionTree;
  },

  screen: screenText,

  /** Rejects with the package's own account of what is wrong with them. */
  async checkSettings(settings: Settings) {
    await auditLog("", settings);
  },
};

export type Auditor = typeof auditor;

expose(auditor);
