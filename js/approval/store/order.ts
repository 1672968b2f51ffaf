// What stores list a row by.

import type { RowPlace } from "./store.js";

export interface RowKeys {
  /** A call's status; or `none` for a row that is no call, and `unreadable` for one that can't be told. */
  status: string;
  tool: string;
  order: number;
}

/** An index has a limit on its entries. The gate compares the whole name afterwards. */
const TOOL_KEY_LENGTH = 200;

/** PostgreSQL's text can't hold a NUL. */
export function toolKey(tool: string): string {
  return tool.slice(0, TOOL_KEY_LENGTH).toWellFormed().replaceAll("\0", "\ufffd");
}

export function orderOfTime(ms: number): number {
  return Math.floor(ms) * 1000;
}

interface Body {
  status?: unknown;
  order?: unknown;
  claimed?: unknown;
  ask?: Call;
  record?: Call & { gate?: { disposition?: { kind?: unknown } } };
}
type Call = { tool?: unknown; askedAt?: unknown };

/** Version 1 has no `status`. */
function statusIn({ status, ask, claimed, record }: Body): string {
  if (typeof status === "string") return toolKey(status);
  if (ask) return "pending";
  return claimed ? "claimed" : record?.gate?.disposition?.kind === "allowed" ? "approved" : "denied";
}

/** It never fails: the gate is what reports a damaged row. */
export function keysOf(json: string): RowKeys {
  try {
    const body: Body = JSON.parse(json);
    const call = body.ask ?? body.record;
    if (!call) return { status: "none", tool: "", order: 0 };
    // Version 1 has no `order`, and takes its place from when it was asked.
    const order = Number(body.order ?? orderOfTime(Number(call.askedAt ?? 0)));
    return {
      status: statusIn(body),
      tool: toolKey(String(call.tool)),
      order: order > 0 && order < Infinity ? order : 0,
    };
  } catch {
    return { status: "unreadable", tool: "", order: 0 };
  }
}

export function compare(left: RowPlace, right: RowPlace): number {
  return left.order - right.order || (left.id < right.id ? -1 : Number(left.id > right.id));
}
