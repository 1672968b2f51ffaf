import { useMemo, useState } from "preact/hooks";
import { BREAKS, type MissionTree } from "../model";
import { Aggregate } from "../parts/Aggregate";
import { Badge, Codes } from "../parts/Badge";
import { DetailPane } from "../parts/DetailPane";
import { Icon } from "../parts/Icon";
import { Unanswered } from "../parts/Notice";
import { NotListed } from "../parts/Place";
import { RecordList } from "../parts/RecordList";
import { useAnswer } from "../state/answer";
import type { OpenLog } from "../state/log";
import { entryAt, lineOf, placeOf, usePinned } from "../state/place";
import { amend, linkTo, route } from "../state/route";
import { formatCount } from "../text";

/** Deeper rows would be pushed out of sight, so they say their level instead. */
const MAX_INDENT = 6;

const BREAK_NOTES: Record<number, string> = {
  [BREAKS.missingParent]: "parent not in this log",
  [BREAKS.cycle]: "its parents form a cycle",
};

/** The nodes that are not below a folded one, unless `shown` is below it too. */
function unfolded({ ids, descendants }: MissionTree, folded: Set<number>, shown: number): Uint32Array {
  const nodes = new Uint32Array(ids.length);
  let count = 0;
  for (let node = 0; node < ids.length; node++) {
    nodes[count++] = node;
    const last = node + (descendants[node] ?? 0);
    if (folded.has(node) && !(node < shown && shown <= last)) node = last;
  }
  return nodes.subarray(0, count);
}

function CauseLink({ log, id }: { log: OpenLog; id: number }) {
  const { value: [row] = [], isPending } = useAnswer(id, () => log.worker.ask((it) => it.rows([id])));
  const place = row && !isPending ? placeOf(log, row) : lineOf(log, id);
  return <a href={linkTo("missions", place)}>Go to the first below it that did not succeed</a>;
}

function Tree({ log, tree }: { log: OpenLog; tree: MissionTree }) {
  const [folded, setFolded] = useState(new Set<number>());
  const named = entryAt(log, route.value.params);
  const chosen = named === undefined ? 0 : tree.ids.indexOf(named);
  const shown = folded.size > 0 ? chosen : 0;
  const nodes = useMemo(() => unfolded(tree, folded, shown), [tree, folded, shown]);
  const ids = useMemo(() => nodes.map((node) => tree.ids[node] ?? 0), [tree, nodes]);
  const selected = nodes.indexOf(chosen);
  const select = (position: number): void => amend(lineOf(log, ids[position] ?? 0));
  usePinned(log, ids[selected]);
  const cause = tree.unproven[chosen] ? tree.ids[tree.causes[chosen] ?? 0] : undefined;

  const nodeAt = (position: number) => {
    const node = nodes[position] ?? 0;
    return {
      node,
      depth: tree.depths[node] ?? 0,
      unproven: tree.unproven[node] ?? 0,
      note: BREAK_NOTES[tree.breaks[node] ?? BREAKS.none],
      isExpanded: tree.descendants[node] ? nodes[position + 1] === node + 1 : undefined,
    };
  };
  const toggle = (node: number): void => {
    const next = new Set(folded);
    if (nodes.includes(node + 1)) next.add(node);
    else next.delete(node);
    setFolded(next);
  };
  const onKey = (key: string): boolean => {
    if (key !== "ArrowLeft" && key !== "ArrowRight") return false;
    const { node, depth, isExpanded } = nodeAt(selected);
    if (isExpanded === (key === "ArrowLeft")) toggle(node);
    else if (key === "ArrowRight" && isExpanded) select(selected + 1);
    else if (key === "ArrowLeft" && depth > 0) {
      select(nodes.subarray(0, selected).findLastIndex((above) => tree.depths[above] === depth - 1));
    }
    return true;
  };

  return (
    <div class="panes">
      <RecordList
        log={log}
        label="Missions"
        kind="tree"
        ids={ids}
        selected={selected}
        onSelect={select}
        onKey={onKey}
        ariaOf={(at) => ({ "aria-level": nodeAt(at).depth + 1, "aria-expanded": nodeAt(at).isExpanded })}
      >
        {({ subject, codes, time, sentence, verdict }, position) => {
          const { node, depth, unproven, note, isExpanded } = nodeAt(position);
          const notes = [
            note,
            depth > MAX_INDENT && `level ${formatCount(depth + 1)}`,
            unproven > 0 && `${formatCount(unproven)} below did not succeed`,
          ].filter(Boolean);
          return (
            <>
              <span class="branch" style={{ "--depth": Math.min(depth, MAX_INDENT) }} aria-hidden="true">
                {isExpanded !== undefined && (
                  // biome-ignore lint/a11y: the tree itself takes the left and right arrow keys
                  <span class="fold" onClick={() => toggle(node)}>
                    <Icon name={isExpanded ? "down" : "right"} />
                  </span>
                )}
              </span>
              <span class="row-text">
                <span class="row-title">
                  <strong>{subject}</strong>{" "}
                  <span class="codes">
                    <Codes codes={codes} />
                  </span>
                  <span class="muted time">{time}</span>
                </span>
                <span class="muted gist">
                  {notes.length > 0 && <span class="caution">{notes.join(" · ")} · </span>}
                  {sentence}
                </span>
              </span>
              <Badge {...verdict} />
            </>
          );
        }}
      </RecordList>
      {selected < 0 ? (
        <NotListed log={log} />
      ) : (
        <DetailPane log={log} id={ids[selected] ?? 0}>
          {cause !== undefined && <CauseLink log={log} id={cause} />}
        </DetailPane>
      )}
    </div>
  );
}

export function Missions({ log }: { log: OpenLog }) {
  const tree = useAnswer(log, () => log.worker.ask((it) => it.missionTree()));
  if (log.report.missions.total === 0) return <p class="card empty">This log has no mission result.</p>;
  return (
    <>
      <Aggregate log={log} />
      {tree.value ? <Tree log={log} tree={tree.value} /> : <Unanswered answer={tree} />}
    </>
  );
}
