// What an operation and its driver say to each other. `src/approval/gate/effect.rs` is the other side, and documents each.

import type { ApprovalDeniedCode, PolicyFailure, PolicyStage } from "../../generated/types.js";
import type { Ending, Seen } from "../settle.js";
import type { ApprovalRow } from "../store/store.js";
import type { ApprovalCall, ApprovalRecord, PendingAsk } from "./types.js";

export interface Cause {
  ending: Ending;
  edit?: string | undefined;
  hasUnusableEdit?: boolean;
  isDecision?: boolean;
  validForMs?: number | undefined;
  remembers?: boolean;
  groups?: string[] | undefined;
  provenBy?: string | undefined;
}

export interface PolicyAnswer {
  verdict?: Seen;
  requiresRealApproval?: Seen;
  approvals?: number | null | undefined;
  approvers?: Seen[] | null | undefined;
  expiresInMs?: number | null | undefined;
  spend?: object | null | undefined;
  otherwise?: Seen;
  rule?: string | undefined;
  reason?: string | undefined;
  persisted?: boolean;
  failure?: PolicyFailure;
  error?: number;
}

/** The driver only hands it back. */
export interface UnsavedWrite {
  id: string;
}

export interface Failure {
  host?: number;
  denied?: { code: ApprovalDeniedCode; record?: ApprovalRecord; note?: string };
  refused?: { code: string; message: string };
}

export interface Ended {
  value?: unknown;
  failure?: Failure;
  unsaved?: UnsavedWrite;
}

/** It has exactly one of these. */
export interface Effect {
  read?: string[];
  peek?: string;
  write?: Pick<ApprovalRow, "id" | "run" | "revision" | "body"> & Partial<ApprovalRow>;
  consult?: { stage: PolicyStage; call: ApprovalCall };
  redact?: ApprovalCall;
  fold?: string[];
  announce?: { record: ApprovalRecord; row?: ApprovalRow };
  notify?: { ask: PendingAsk; isLive?: boolean };
  ask?: PendingAsk;
  watch?: { id: string; ms: number };
  backOff?: number;
  report?: Failure;
  readEdit?: unknown;
  run?: unknown;
  done?: Ended;
}

export const NEXT = '{"next":null}';
export const INTERRUPTED = '{"interrupted":null}';
