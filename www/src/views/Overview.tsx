import type { AuditReport, IssueCode } from "gatewright";
import type { ComponentChildren } from "preact";
import type { Facet, Tone } from "../model";
import { Aggregate } from "../parts/Aggregate";
import { Icon } from "../parts/Icon";
import { Problem } from "../parts/Notice";
import { RULES } from "../rules";
import { type OpenLog, setAt } from "../state/log";
import { linkTo } from "../state/route";
import { counted, formatCount, visible } from "../text";

const TONES: Record<string, Tone> = {
  allowed: "good",
  human_allowed: "good",
  policy_allowed: "good",
  SUCCEEDED: "good",
  PARTIAL: "unproven",
};

function toneOf(facet: Facet, word: string): Tone {
  return facet === "party" || word === "unknown" ? "neutral" : (TONES[word] ?? "bad");
}

interface ChartProps {
  log: OpenLog;
  facet: Facet;
  title: string;
  /** What to say if there are no bars. */
  none: string;
  children?: ComponentChildren;
}

function Chart({ log, facet, title, none, children }: ChartProps) {
  const bars = log.facets[facet];
  const { defective: doubted, malformed, elsewhere } = log.report;
  const isAllKnown = doubted + malformed === 0 && !elsewhere;
  const share = (count: number) => ({ width: `${(100 * count) / (bars[0]?.count ?? 1)}%` });
  return (
    <section class="card chart" aria-label={title}>
      <h2>{title}</h2>
      {bars.length === 0 ? (
        <p class="muted">{isAllKnown ? none : "None among the records that could be read."}</p>
      ) : (
        children
      )}
      <ul>
        {bars.map(({ word, count, defective }) => (
          <li key={word}>
            <a href={linkTo("records", { [facet]: word })}>
              <span class="bar-label">
                <span class="mono">{word}</span>{" "}
                <span class="muted">
                  {facet === "code"
                    ? RULES[word as IssueCode][0]
                    : defective > 0 && `(${formatCount(defective)} defective)`}
                </span>
              </span>{" "}
              <span class="bar">
                {count > defective && <span class={toneOf(facet, word)} style={share(count - defective)} />}
                {defective > 0 && (
                  <span class={facet === "code" ? "defective" : "defective doubted"} style={share(defective)} />
                )}
              </span>
              <span class="bar-count">{formatCount(count)}</span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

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
        const count = log.report[status];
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
        . <span class="muted">Choose a bar to list its records.</span>
      </p>
      <Tiles log={log} />
      <div class="charts">
        <Chart log={log} facet="code" title="Defects by code" none="No record breaks a rule." />
        <div>
          <Chart log={log} facet="disposition" title="Calls by disposition" none="No call was recorded." />
          <Chart log={log} facet="settlementKind" title="Settlements by kind" none="No ask was settled." />
          <Chart log={log} facet="party" title="Settlements by party" none="No ask was settled." />
        </div>
        <div>
          <Chart log={log} facet="deniedBy" title="Denials by layer" none="No call was denied." />
          <Chart log={log} facet="state" title="Missions by state" none="No mission was recorded.">
            <Aggregate log={log} />
          </Chart>
        </div>
      </div>
    </>
  );
}
