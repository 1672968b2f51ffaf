import type { AuditReport } from "gatewright";
import type { ComponentChildren } from "preact";
import { Aggregate } from "../parts/Aggregate";
import { Chart } from "../parts/Chart";
import { Icon } from "../parts/Icon";
import { Problem, Unanswered } from "../parts/Notice";
import { useAnswer } from "../state/answer";
import { type OpenLog, setAt } from "../state/log";
import { linkTo } from "../state/route";
import { counted, formatCount, visible } from "../text";

const TILES = [
  {
    status: "clean",
    label: "Clean",
    tone: "good",
    one: "record that breaks no rule",
    many: "records that break no rule",
  },
  {
    status: "defective",
    label: "Defective",
    tone: "defective",
    one: "record that breaks a rule",
    many: "records that break a rule",
  },
  {
    status: "malformed",
    label: "Malformed",
    tone: "defective",
    one: "line that isn't JSON",
    many: "lines that aren't JSON",
  },
  {
    status: "skipped",
    label: "Skipped",
    tone: "neutral",
    one: "value in which no record was read",
    many: "values in which no record was read",
  },
] as const;

function Tiles({ log }: { log: OpenLog }) {
  return (
    <ul class="tiles" aria-label="Totals">
      {TILES.map(({ status, label, tone, one, many }) => {
        const count = log.report[status] - (status === "skipped" ? log.openAsks : 0);
        const isListed = count > 0 && status !== "skipped";
        const Tile = isListed ? "a" : "div";
        return (
          <li key={status}>
            <Tile
              class={`card tile ${count > 0 ? tone : "neutral"}`}
              href={isListed ? linkTo("records", { status }) : undefined}
            >
              <span class="tile-label">
                <Icon name={count > 0 ? tone : "neutral"} /> {label}
              </span>{" "}
              <strong>{formatCount(count)}</strong> <span class="muted">{count === 1 ? one : many}</span>
            </Tile>
          </li>
        );
      })}
    </ul>
  );
}

function Unread({ records, defective, line, at }: NonNullable<AuditReport["elsewhere"]>) {
  return (
    <Problem>
      <p>
        Not counted here: {counted(records, "record")} inside skipped values, {formatCount(defective)} defective, as on
        line {formatCount(line)}.
      </p>
      <button type="button" onClick={() => setAt(at)}>
        {at === ".." ? "Look everywhere" : `Look at ${visible(at)}`}
      </button>
    </Problem>
  );
}

function Charts({ log }: { log: OpenLog }) {
  const calls = useAnswer(log, () => log.worker.ask((it) => it.callFacets()));
  const facets = { ...log.facets, ...calls.value };
  const chart = (facet: keyof typeof facets, title: string, none: string, children?: ComponentChildren) => {
    const bars = facets[facet];
    return (
      bars && (
        <Chart log={log} facet={facet} bars={bars} title={title} none={none}>
          {children}
        </Chart>
      )
    );
  };
  return (
    <div class="charts">
      <div>{chart("code", "Defects by code", "No record breaks a rule.")}</div>
      <div>
        {!calls.value && <Unanswered answer={calls} />}
        {chart("outcome", "Calls by outcome", "No call was recorded.")}
        {chart("approvedBy", "Approvals by person", "Nobody approved a call.")}
        {chart("refusedBy", "Refusals and revocations by person", "Nobody refused a call.")}
        {chart("state", "Missions by state", "No mission was recorded.", <Aggregate log={log} />)}
      </div>
      <div>
        {chart("settlementKind", "Settlements by kind", "No ask was settled.")}
        {chart("party", "Settlements by party", "No ask was settled.")}
        {chart("deniedBy", "Denials by layer", "No call was denied.")}
      </div>
    </div>
  );
}

export function Overview({ log }: { log: OpenLog }) {
  const { records, defective, malformed, elsewhere } = log.report;
  const found = [
    `${formatCount(defective)} of ${counted(records, "record")} ${defective === 1 ? "is" : "are"} defective`,
    malformed > 0 && `${counted(malformed, "line")} can't be read`,
  ];
  return (
    <>
      {elsewhere && <Unread {...elsewhere} />}
      <p class="sentence">
        {defective + malformed > 0
          ? found.filter(Boolean).join(", and ")
          : `No defect in ${counted(records, "record")}${elsewhere ? ", but there are others" : ""}`}
        .{" "}
        {log.openAsks > 0 && (
          <>
            <a href={linkTo("records", { type: "openAsk" })}>{counted(log.openAsks, "ask")}</a>{" "}
            {log.openAsks === 1 ? "was" : "were"} not decided.{" "}
          </>
        )}
        <span class="muted">Choose a bar to list its records.</span>
      </p>
      <Tiles log={log} />
      <Charts log={log} />
    </>
  );
}
