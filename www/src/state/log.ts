// The log that is open, and the one that is being opened.

import { batch, signal } from "@preact/signals";
import { proxy } from "comlink";
import type { LogSummary, Progress, Settings } from "../model";
import { messageOf, visible } from "../text";
import { go, route, setHostedLog } from "./route";
import { type AuditWorker, sharedWorker, startWorker } from "./worker";

/** A file, or a path on the page's own host. */
export type Source = File | string;

export interface OpenLog extends LogSummary {
  /** Tells one audit from the next. */
  key: number;
  name: string;
  source: Source;
  worker: AuditWorker;
}

const DEFAULT_AT = "gate";
const MAX_VOCABULARY_BYTES = 5e6;

export const log = signal<OpenLog>();
export const loading = signal<{ name: string; worker: AuditWorker; progress?: Progress }>();
export const problem = signal<string>();
export const settings = signal<Settings>({ at: DEFAULT_AT });
export const vocabularyName = signal<string>();

let audits = 0;
/** What new settings apply to: the last log that was tried, which may have failed for want of them. */
let lastSource: Source | undefined;

function nameOf(source: Source): string {
  if (typeof source !== "string") return visible(source.name);
  const name = source.slice(source.lastIndexOf("/") + 1);
  try {
    return visible(decodeURIComponent(name));
  } catch {
    return visible(name);
  }
}

function ownUrl(path: string): string {
  const url = new URL(path, location.href);
  if (url.origin !== location.origin) throw new Error("it is on another host, and this page talks only to its own");
  return url.href;
}

function stopLoading(): void {
  loading.value?.worker.stop();
  loading.value = undefined;
}

export function cancel(): void {
  stopLoading();
  lastSource = log.value?.source;
}

/** Audits a log. The one that is open stays until this one has been read. */
export async function open(source: Source): Promise<void> {
  stopLoading();
  lastSource = source;
  const name = nameOf(source);
  const worker = startWorker();
  const isCurrent = (): boolean => loading.value?.worker === worker;
  const onProgress = (progress: Progress): void => {
    if (isCurrent()) loading.value = { name, worker, progress };
  };
  problem.value = undefined;
  loading.value = { name, worker };
  try {
    const input = typeof source === "string" ? ownUrl(source) : source;
    const summary = await worker.ask((it) => it.open(input, settings.value, proxy(onProgress)));
    if (!isCurrent()) return;
    batch(() => {
      // A link's filters are for the first log. They would only hide the records of the next.
      if (log.value || route.value.view === "open") go("overview");
      setHostedLog(typeof source === "string" ? source : undefined);
      log.value?.worker.stop();
      log.value = { ...summary, key: ++audits, name, source, worker };
      loading.value = undefined;
    });
  } catch (thrown) {
    if (!isCurrent()) return;
    stopLoading();
    problem.value = `Can't audit ${name}: ${messageOf(thrown)}`;
  }
}

export function openFiles(files: FileList): void {
  const [file, ...others] = files;
  if (others.length > 0) problem.value = "Open one log at a time. A vocabulary file goes under Options";
  else if (file) void open(file);
}

export function openText(text: string): void {
  void open(new File([text], "pasted text"));
}

async function changeSettings(subject: string, change: () => Promise<Partial<Settings>>): Promise<boolean> {
  try {
    const changes = await change();
    await sharedWorker().ask((it) => it.checkSettings({ ...settings.value, ...changes }));
    settings.value = { ...settings.value, ...changes };
  } catch (thrown) {
    problem.value = `Can't use ${subject}: ${messageOf(thrown)}`;
    return false;
  }
  problem.value = undefined;
  if (lastSource) void open(lastSource);
  return true;
}

export async function setVocabulary(file: File | undefined): Promise<void> {
  const name = file && nameOf(file);
  const isSet = await changeSettings(`${name} as a vocabulary`, async () => {
    if (file && file.size > MAX_VOCABULARY_BYTES) throw new Error("it is too large to be one");
    return { vocabulary: file && JSON.parse(await file.text()) };
  });
  if (isSet) vocabularyName.value = name;
}

export async function setAt(path: string): Promise<void> {
  await changeSettings("that member", async () => ({ at: path.trim() || DEFAULT_AT }));
}

/** Saves the report in the form that `gatewright audit --json` prints. */
export function exportReport({ name, report }: OpenLog): void {
  const json = `${JSON.stringify({ file: name, ...report }, null, 2)}\n`;
  const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  const download = `${name.replace(/(\.(jsonl?|ndjson|log))?(\.gz)?$/i, "")}.report.json`;
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
