// The log that is open, and the one that is being opened. No log is shown but the one that the address names.

import { batch, computed, signal } from "@preact/signals";
import { proxy } from "comlink";
import type { LogSummary, Progress } from "../model";
import { messageOf, visible } from "../text";
import { amend, go, route } from "./route";
import { DEFAULT_AT, keyOf, MAX_ADDRESS_CHARS, type Subject, settingsOf } from "./subject";
import { type AuditWorker, sharedWorker, startWorker } from "./worker";

/** A file, or a path on the page's own host. */
export type Source = File | string;

export interface OpenLog extends LogSummary {
  /** Tells one audit from the next. */
  key: number;
  name: string;
  subject: Subject;
  worker: AuditWorker;
  /** The ids of the entries that addresses have named. */
  located: Map<string, number>;
}

const MAX_VOCABULARY_BYTES = 5e6;

const audited = signal<OpenLog>();
const subjectKey = computed(() => keyOf(route.value.subject));
export const log = computed(() =>
  audited.value && keyOf(audited.value.subject) === subjectKey.value ? audited.value : undefined,
);
export const loading = signal<{ name: string; worker: AuditWorker; progress?: Progress }>();
export const problem = signal<string>();

let audits = 0;
/** The files that have been open, by their stamps, for Back. */
const files = new Map<string, File>();
/** The last log that was tried, if it failed. That may have been for want of the right options. */
let refused: Source | undefined;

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

export function cancel(): void {
  loading.value?.worker.stop();
  loading.value = undefined;
}

/** Audits a log, and has `arrive` put it in the address. The one that is open stays until then. */
async function audit(source: Source, subject: Subject, arrive: () => void): Promise<"read" | "failed" | "overtaken"> {
  cancel();
  const [name, worker] = [nameOf(source), startWorker()];
  const isCurrent = (): boolean => loading.value?.worker === worker;
  const onProgress = (progress: Progress): void => {
    if (isCurrent()) loading.value = { name, worker, progress };
  };
  loading.value = { name, worker };
  try {
    const input = typeof source === "string" ? ownUrl(source) : source;
    const summary = await worker.ask((it) => it.open(input, settingsOf(subject), proxy(onProgress)));
    if (!isCurrent()) return "overtaken";
    batch(() => {
      audited.value?.worker.stop();
      audited.value = { ...summary, key: ++audits, name, subject, worker, located: new Map() };
      loading.value = undefined;
      arrive();
    });
    return "read";
  } catch (thrown) {
    if (!isCurrent()) return "overtaken";
    cancel();
    problem.value = `Can't audit ${name}: ${messageOf(thrown)}`;
    return "failed";
  }
}

/** Opens a log with the options in force, or with others that are about to be. */
export async function open(source: Source, options: Subject = route.value.subject): Promise<boolean> {
  const { at, words, wordsFile } = options;
  // Two files may agree in their name, size and time.
  const stamp = `${Date.now().toString(36)}-${audits}`;
  const subject: Subject = {
    at,
    words,
    wordsFile,
    ...(typeof source === "string" ? { log: source } : { file: source.name, stamp }),
  };
  const wasOpen = log.value !== undefined;
  [problem.value, refused] = [undefined, undefined];
  const ending = await audit(source, subject, () => {
    if (typeof source !== "string") files.set(`${stamp} ${source.name}`, source);
    const { view, subject: named } = route.value;
    // A link's place is for the log that it names. It would only hide the records of another.
    const isAwaited = !wasOpen && view !== "open" && !named.log && subject.file === (named.file ?? subject.file);
    if (isAwaited && (named.file || view === "records")) amend({}, subject);
    else go("overview", {}, subject);
  });
  if (ending === "failed") refused = source;
  return ending !== "failed";
}

/** Opens what the address names, whenever that changes. */
export function followAddress(): void {
  subjectKey.subscribe(() => {
    const { subject } = route.peek();
    cancel();
    // A failure that led here is still worth reading.
    if (refused === undefined) problem.value = undefined;
    if (log.peek()) return;
    const source = subject.log ?? files.get(`${subject.stamp} ${subject.file}`);
    if (source) void audit(source, subject, () => {});
    else if (subject.file)
      problem.value = `This address is for ${visible(subject.file)}, which a page can't keep. Open it again`;
  });
}

export function openFiles(files: FileList): void {
  const [file, ...others] = files;
  if (others.length > 0) problem.value = "Open one log at a time. A vocabulary file goes under Options";
  else if (file) void open(file);
}

export function openText(text: string): void {
  void open(new File([text], "pasted text"));
}

async function changeOptions(what: string, change: () => Promise<Subject>): Promise<void> {
  let subject: Subject;
  try {
    subject = { ...route.value.subject, ...(await change()) };
    await sharedWorker().ask((it) => it.checkSettings(settingsOf(subject)));
  } catch (thrown) {
    problem.value = `Can't use ${what}: ${messageOf(thrown)}`;
    return;
  }
  problem.value = undefined;
  if (refused && (await open(refused, subject))) return;
  // The log that is open is then audited again, since the address has changed.
  go(refused || !(subject.log || subject.file) ? route.value.view : "overview", {}, subject);
}

export function setVocabulary(file: File | undefined): Promise<void> {
  return changeOptions(`${file && nameOf(file)} as a vocabulary`, async () => {
    if (file && file.size > MAX_VOCABULARY_BYTES) throw new Error("it is too large to be one");
    const words = file && JSON.stringify(JSON.parse(await file.text()));
    if (encodeURIComponent(words ?? "").length > MAX_ADDRESS_CHARS)
      throw new Error("it is too large to keep in the address");
    return { words, wordsFile: file?.name };
  });
}

export function setAt(path: string): Promise<void> {
  return changeOptions("that member", async () => ({ at: path.trim() === DEFAULT_AT ? undefined : path.trim() }));
}

export function resetOptions(): Promise<void> {
  return changeOptions("the usual options", async () => ({ at: undefined, words: undefined, wordsFile: undefined }));
}

/** Saves the report in the form that `gatewright audit --json` prints. */
export function exportReport({ name, report }: OpenLog): void {
  const json = `${JSON.stringify({ file: name, ...report }, null, 2)}\n`;
  const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  const download = `${name.replace(/(\.(jsonl?|ndjson|log))?(\.gz)?$/i, "")}.report.json`;
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
