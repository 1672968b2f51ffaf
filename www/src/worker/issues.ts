// A record's issues, and where they are in its text.

import { auditLog, createScreens, gateRunSchema, type Issue, missionResultSchema } from "gatewright";
import { type Node, parseTree } from "jsonc-parser";
import type { Screening, Settings } from "../model";
import type { Entry } from "./log";

/** A result's own screen leaves its proof alone, and only an audit compares the two. */
async function proofIssues(result: unknown): Promise<Issue[]> {
  if (Object(result).proof === undefined) return [];
  const { findings } = await auditLog(JSON.stringify(result));
  return findings.flatMap(({ issues }) => issues).filter(({ code }) => /^P\d/.test(code));
}

export async function issuesOf({ profile: { type }, record }: Entry, { vocabulary }: Settings): Promise<Issue[]> {
  if (type === "malformed" || type === "openAsk") return [];
  const schema =
    type === "gateOutcome"
      ? createScreens({ vocabulary }).gateOutcomeSchema
      : { missionResult: missionResultSchema, gateRun: gateRunSchema }[type];
  const issues = schema["~standard"].validate(record).issues ?? [];
  return [...issues, ...(type === "missionResult" ? await proofIssues(record) : [])];
}

function childOf({ type, children }: Node, key: string | number): Node | undefined {
  if (type === "array") return children?.[Number(key)];
  // Of two members with one key, JSON.parse keeps the last.
  return children?.findLast((property) => property.children?.[0]?.value === key)?.children?.[1];
}

/** The member with its key. If it is missing, the opening of the object that lacks it. */
function placeOf(root: Node, path: Issue["path"]): { from: number; to: number } {
  const startOf = (it: Node): number => (it.parent?.type === "property" ? it.parent : it).offset;
  let node = root;
  for (const key of path) {
    const child = childOf(node, key);
    if (!child) return { from: startOf(node), to: node.offset + 1 };
    node = child;
  }
  return { from: startOf(node), to: node.offset + node.length };
}

/** Finds each issue in `json`, which is the entry's value in any layout. */
export function placed(issues: Issue[], json: string, { profile }: Entry): Screening["issues"] {
  const root = issues.length > 0 ? parseTree(json) : undefined;
  const prefix = profile.at?.split(".") ?? [];
  return root ? issues.map((issue) => ({ ...issue, ...placeOf(root, [...prefix, ...issue.path]) })) : [];
}
