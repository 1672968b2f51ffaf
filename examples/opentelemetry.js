// A span for each approval record, from its ask to its settlement: createApprovalGate({ onRecord: recordSpan }).

import { trace } from "@opentelemetry/api";

export function recordSpan({ runId, callId, tool, rule, requester, askedAt, gate: { disposition, settlement } }) {
  const end = settlement?.when ?? Date.now();
  const attributes = {
    "gen_ai.conversation.id": runId,
    "gen_ai.tool.call.id": callId,
    "gen_ai.tool.name": tool,
    "approval.disposition": disposition.kind,
    "approval.settlement": settlement?.kind,
    "approval.approver": settlement?.who.approver,
    "approval.requester": requester,
    "approval.rule": rule,
  };
  const span = trace
    .getTracer("gatewright")
    .startSpan(`approve ${tool}`, { startTime: new Date(askedAt ?? end), attributes });
  span.end(new Date(end));
}
