// A store with a call of every status, for what reads one.

import { createApprovalGate } from "gatewright";

export const FILE = Array.from({ length: 120 }, (_, at) => `line ${at + 1} of the file`).join("\n");
export const EDITED_FILE = FILE.replace("line 111 of the file", "line 111 of the edit");

const policy = ({ tool }) =>
  ({ read: "allow", wipe: "deny" })[tool] ?? { verdict: "ask", approvals: tool === "write" ? 2 : 1 };

/** Each call's id is its status, but for the two that have edits: `edited` has run, and `half` has one of two approvals. */
export async function fillStore(store) {
  const gate = createApprovalGate({ store, policy, keepArgs: true });
  const context = { server: "staging", inputSchema: { type: "object" } };
  const callOf = (callId, tool, args = { callId }) => ({ runId: "run", callId, tool, args, requester: "sam", context });
  const ids = {};
  const ask = async (call, options) => {
    ids[call.callId] = (await gate.park(call, options)).id;
    return call;
  };
  const answer = (callId, approver, more) =>
    gate.decide(ids[callId], { decidedBy: "person", allow: true, approver, ...more });
  const approved = async (callId, more) => {
    const call = await ask(callOf(callId, "push"));
    await answer(callId, "ann", more);
    return call;
  };

  await gate.execute(callOf("succeeded", "read"), String);
  await gate.execute(await approved("failed"), () => Promise.reject(new Error("it broke"))).catch(String);
  await gate.claim(await approved("claimed"));
  await gate.claim(await approved("unconfirmed"));
  await gate.finish(ids.unconfirmed, { unconfirmed: true });
  await approved("approved");
  await approved("revoked");
  await gate.revoke(ids.revoked, { approver: "cy", note: "wrong branch" });
  await ask(callOf("denied", "push"));
  await answer("denied", "bob", { allow: false, note: "not on a Friday" });
  await ask(callOf("expired", "push"), { expiresInMs: 1 });

  const [original, args] = [FILE, EDITED_FILE].map((content) => ({ content, path: "a.txt" }));
  const edited = await ask(callOf("edited", "write", original));
  await answer("edited", "ann", { args, note: "first look" });
  await answer("edited", "bob", { args, note: "second look\nin two lines" });
  await gate.execute(edited, String);
  await ask(callOf("half", "write", original));
  await answer("half", "ann", { args, note: "only line 111" });
  await ask(callOf("pending", "push"));
  return { gate, ids };
}
