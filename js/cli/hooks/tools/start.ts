// The start of a conversation whose tools are gated: the upkeep that would slow a call.

import { findRepository } from "../../../node/verify/git/git.js";
import { sweepAll } from "../../approvals/upkeep.js";
import { removeUnused } from "../../saved.js";
import { keepProgram, MISMATCH, otherInstall } from "../kept.js";
import type { Start } from "./hook.js";
import { notesFolder } from "./notes.js";
import { NOTHING } from "./replies.js";

export const startConversation: Start = async (agent, desks, isLocal) => {
  const isKept = agent.name !== "copilot";
  if (isKept) keepProgram(await findRepository(process.cwd()));
  removeUnused(notesFolder(), "");
  if (isLocal) {
    const desk = await desks.local();
    await desk.endAbandoned();
    await sweepAll(desk.gate);
  }
  // An agent may have changed the project's gatewright, so only a person moves the gate on to it.
  return isKept && otherInstall() ? { kind: "warning", message: MISMATCH } : NOTHING;
};
