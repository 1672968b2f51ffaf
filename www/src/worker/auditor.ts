// The worker. It alone loads the package and reads the log, so the page never waits on either.

import { expose } from "comlink";
import { auditLog } from "gatewright";
import {
  CALL_FACET_NAMES,
  type Filter,
  type Fingerprint,
  type MissionTree,
  type Progress,
  type Settings,
} from "../model";
import { plainBytes, watchEnds } from "./bytes";
import { type Calls, readCalls } from "./calls";
import { locate } from "./fingerprints";
import { findLoops, type Loop } from "./grouping";
import { type Log, openLog } from "./log";
import { readLoop } from "./loops";
import { readMissionTree } from "./missions";
import { screenText } from "./playground";
import { readDetail, readEditable, readRow, readWhole } from "./rows";
import { search } from "./search";

const PROGRESS_INTERVAL_MS = 80;

// Each log gets a worker of its own, so these are set once.
let log: Log;
let requireUnchanged: () => Promise<void>;
let loops: Promise<Loop[]> | undefined;
let missionTree: Promise<MissionTree> | undefined;
let calls: Promise<Calls> | undefined;
let searching = new AbortController();

async function reading<T>(read: () => Promise<T>): Promise<T> {
  await requireUnchanged();
  return read();
}

function knownCalls(): Promise<Calls> {
  calls ??= reading(() => readCalls(log));
  return calls;
}

async function select(filter: Filter): Promise<Uint32Array> {
  const ids = log.catalog.select(filter);
  if (!CALL_FACET_NAMES.some((facet) => filter[facet])) return ids;
  const { fits } = await knownCalls();
  return ids.filter((id) => fits(id, filter));
}

const auditor = {
  async open(source: Blob | string, settings: Settings, onProgress: (progress: Progress) => void) {
    let reportedAt = 0;
    const report = (progress: Progress): void => {
      if (Date.now() - reportedAt < PROGRESS_INTERVAL_MS) return;
      reportedAt = Date.now();
      onProgress(progress);
    };
    const blob = await plainBytes(source, report);
    requireUnchanged = await watchEnds(blob);
    log = await openLog(blob, settings, report);
    return log.summary;
  },

  /** Stops any search that is still going. */
  search(filter: Filter) {
    searching.abort();
    searching = new AbortController();
    const { signal } = searching;
    return reading(async () => search(log, await select(filter), filter.search ?? "", signal));
  },

  rows: (ids: number[]) => reading(() => Promise.all(ids.map((id) => readRow(log, id)))),
  detail: (id: number) => reading(() => readDetail(log, id)),
  whole: (id: number) => reading(() => readWhole(log, id)),
  editable: (id: number) => reading(() => readEditable(log, id)),
  locate: (fingerprint: Fingerprint, hint: number) => reading(() => locate(log, fingerprint, hint)),
  callFacets: async () => (await knownCalls()).facets,

  /** A page of loops, newest first: the one that has the loop that starts with entry `id`, or else the nearest to `wanted`. */
  async loops(wanted: number, count: number, id?: number) {
    await requireUnchanged();
    loops ??= findLoops(log);
    const found = (await loops).toReversed();
    const named = found.findIndex((loop) => loop.first === id);
    const first = Math.floor(Math.max(0, Math.min(named < 0 ? wanted : named, found.length - 1)) / count) * count;
    const page = found.slice(first, first + count).map((loop, at) => readLoop(log, loop, found.length - first - at));
    return { first, total: found.length, loops: await Promise.all(page) };
  },

  missionTree() {
    missionTree ??= reading(() => readMissionTree(log));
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
