// Missions as a tree by parent. Nothing here recurses, since a chain of parents can be as long as the log.

import { BREAKS, type MissionTree } from "../model";
import { type Log, parseEntry, scan } from "./log";
import { member } from "./members";
import { verdictOf } from "./sentences";

interface Mission {
  id: number;
  name: unknown;
  parentName: unknown;
  parent?: Mission;
  children?: Mission[];
  broken?: number;
  /** The mission from which this one was first reached, going up. */
  reachedFrom?: Mission;
  depth: number;
  descendants: number;
  unproven: number;
  cause?: Mission;
}

/** A parent finishes after its children, so of several with one id a child gets the next, or else the last. */
function linkParents(missions: Mission[]): void {
  const byName = new Map(missions.map((mission) => [mission.name, mission]));
  for (const mission of missions.toReversed()) {
    if (typeof mission.parentName === "string") {
      mission.parent = byName.get(mission.parentName);
      if (!mission.parent) mission.broken = BREAKS.missingParent;
    }
    byName.set(mission.name, mission);
  }
}

function cutCycles(missions: Mission[]): void {
  for (const first of missions) {
    let mission: Mission | undefined = first;
    for (; mission && !mission.reachedFrom; mission = mission.parent) mission.reachedFrom = first;
    if (mission?.reachedFrom === first) {
      mission.parent = undefined;
      mission.broken = BREAKS.cycle;
    }
  }
}

function depthFirst(missions: Mission[]): Mission[] {
  const waiting: Mission[] = [];
  for (const mission of missions.toReversed()) {
    if (mission.parent) mission.parent.children ??= [];
    (mission.parent?.children ?? waiting).push(mission);
  }
  const order: Mission[] = [];
  for (let mission = waiting.pop(); mission; mission = waiting.pop()) {
    mission.depth = mission.parent ? mission.parent.depth + 1 : 0;
    order.push(mission);
    for (const child of mission.children ?? []) waiting.push(child);
  }
  return order;
}

export async function readMissionTree(log: Log): Promise<MissionTree> {
  const { catalog } = log;
  const missions: Mission[] = [];
  await scan(log, catalog.select({ type: "missionResult" }), (text, id) => {
    const { record } = parseEntry(catalog.profile(id), text);
    const [name, parentName] = [member(record, "missionId"), member(record, "parentMissionId")];
    missions.push({ id, name, parentName, depth: 0, descendants: 0, unproven: 0 });
  });
  linkParents(missions);
  cutCycles(missions);
  const order = depthFirst(missions);
  for (const mission of order.toReversed()) {
    const { id, parent, descendants, unproven, cause } = mission;
    if (!parent) continue;
    parent.descendants += descendants + 1;
    const fellShort = verdictOf(catalog.profile(id)).tone !== "good";
    parent.unproven += unproven + Number(fellShort);
    parent.cause = cause ?? (fellShort ? mission : parent.cause);
  }
  const positions = new Map<Mission | undefined, number>(order.map((mission, at) => [mission, at]));
  return {
    ids: Uint32Array.from(order, (it) => it.id),
    depths: Uint32Array.from(order, (it) => it.depth),
    descendants: Uint32Array.from(order, (it) => it.descendants),
    unproven: Uint32Array.from(order, (it) => it.unproven),
    causes: Uint32Array.from(order, (it) => positions.get(it.cause) ?? 0),
    breaks: Uint8Array.from(order, (it) => it.broken ?? BREAKS.none),
  };
}
