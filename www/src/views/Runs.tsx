import { useLayoutEffect, useRef } from "preact/hooks";
import type { GateLoop, MarkedRow } from "../model";
import { Badge, Codes } from "../parts/Badge";
import { LongText } from "../parts/LongText";
import { Unanswered } from "../parts/Notice";
import { Output } from "../parts/Output";
import { Pager } from "../parts/Pager";
import { NotListed } from "../parts/Place";
import { useAnswer } from "../state/answer";
import type { OpenLog } from "../state/log";
import { entryAt, NO_PLACE, placeOf } from "../state/place";
import { amend, linkTo, route } from "../state/route";
import { formatCount, visible, visibleLines } from "../text";

const PAGE_LOOPS = 10;
const FIRST_OUTPUT_CHARS = 200_000;

function LineLink({ log, row }: { log: OpenLog; row: MarkedRow }) {
  return (
    <a class="line-link" href={linkTo("records", placeOf(log, row))}>
      line {formatCount(row.line)}
    </a>
  );
}

/** The latest result that didn't pass, since that is the output that a reader came for. */
function lastFailure({ rounds, checks }: GateLoop): { check: number; round: number } {
  for (let round = rounds.length - 1; round >= 0; round--) {
    const check = checks.findIndex(({ cells }) => cells[round] && cells[round]?.verdict.tone !== "good");
    if (check >= 0) return { check, round };
  }
  return { check: 0, round: rounds.length - 1 };
}

/** Sideways only, and clear of the sticky column: scrollIntoView would move the page too. */
function reveal(frame: HTMLElement | null, cell: unknown): void {
  const sticky = frame?.querySelector("th");
  if (!frame || !sticky || !(cell instanceof Element)) return;
  const { left, right } = cell.getBoundingClientRect();
  const [hiddenLeft, hiddenRight] = [
    sticky.getBoundingClientRect().right - left,
    right - frame.getBoundingClientRect().right,
  ];
  frame.scrollLeft += hiddenLeft > 0 ? -Math.ceil(hiddenLeft) : Math.ceil(Math.max(0, hiddenRight));
}

interface Props {
  log: OpenLog;
  loop: GateLoop;
}

function Grid({ log, loop }: Props) {
  const { rounds, checks } = loop;
  const { params } = route.value;
  const named = {
    check: Number(params.check) - 1,
    round: Number(params.run) - 1,
  };
  const chosen =
    entryAt(log, params) === loop.first.id && checks[named.check]?.cells[named.round] ? named : lastFailure(loop);
  const choose = (check: number, round: number): void =>
    amend({ ...placeOf(log, loop.first), check: String(check + 1), run: String(round + 1) });
  const chosenCheck = checks[chosen.check];
  const result = chosenCheck?.cells[chosen.round];
  const grid = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => reveal(grid.current, grid.current?.querySelector('[aria-pressed="true"]')), []);
  return (
    <>
      <div
        class="grid"
        ref={grid}
        onFocusIn={({ target }) => requestAnimationFrame(() => reveal(grid.current, target))}
      >
        <table>
          <thead>
            <tr>
              <th scope="col">Check</th>
              {rounds.map(({ title, row }) => (
                <th key={row.id} scope="col">
                  {title} <Codes codes={row.codes} /> <LineLink log={log} row={row} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {checks.map(({ name, command, cells }, check) => (
              <tr key={check}>
                <th scope="row">
                  {name} <span class="muted mono">{visible(command)}</span>
                </th>
                {rounds.map(({ title, row }, round) => {
                  const cell = cells[round];
                  return (
                    <td key={row.id}>
                      {cell ? (
                        <button
                          type="button"
                          class={cell.verdict.tone}
                          aria-label={`${name}, ${title}: ${cell.verdict.label}`}
                          aria-pressed={check === chosen.check && round === chosen.round}
                          onClick={() => choose(check, round)}
                        >
                          <Badge {...cell.verdict} />
                        </button>
                      ) : (
                        <span class="muted">not run</span>
                      )}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {chosenCheck && result && (
        <div class="output">
          <h3 aria-live="polite">
            {chosenCheck.name}, {rounds[chosen.round]?.title} <span class="muted">{result.ending}</span>
          </h3>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
          <pre tabIndex={0}>
            <span class="muted">
              $ <LongText text={visibleLines(chosenCheck.command)} />
              {"\n"}
            </span>
            {result.output === "" ? (
              <i class="muted">(no output)</i>
            ) : (
              <LongText text={result.output} first={FIRST_OUTPUT_CHARS}>
                {(shown) => <Output text={shown} />}
              </LongText>
            )}
          </pre>
        </div>
      )}
    </>
  );
}

function Loop({ log, loop }: Props) {
  const { number, time, builder, verdict, remarks, rounds, mission } = loop;
  const title = `Loop ${formatCount(number)}`;
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (entryAt(log, route.value.params) === loop.first.id) card.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <section ref={card} class="card loop" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <Badge {...verdict} />
        <p class="muted">{[builder, time].filter(Boolean).join(" · ")}</p>
      </header>
      <div>
        {remarks.map((remark) => (
          <p key={remark}>{remark}</p>
        ))}
        {mission && (
          <p>
            {mission.sentence} <LineLink log={log} row={mission} />
          </p>
        )}
      </div>
      {rounds.length > 0 && <Grid log={log} loop={loop} />}
    </section>
  );
}

export function Runs({ log }: { log: OpenLog }) {
  const [{ page: number = "" }, named] = [route.value.params, entryAt(log, route.value.params)];
  const wanted = (Math.max(1, Number.parseInt(number, 10) || 1) - 1) * PAGE_LOOPS;
  const page = useAnswer(`${wanted} ${named}`, () => log.worker.ask((it) => it.loops(wanted, PAGE_LOOPS, named)));
  if (!page.value) return <Unanswered answer={page} />;
  const { first, total, loops } = page.value;
  if (total === 0) return <p class="card empty">This log has no gate run.</p>;
  const isMissing = named !== undefined && !page.isPending && !loops.some((loop) => loop.first.id === named);
  const turn = (to: number): void =>
    amend({ page: String(to / PAGE_LOOPS + 1), ...NO_PLACE, check: undefined, run: undefined });
  return (
    <>
      {isMissing && <NotListed log={log} />}
      <p class="muted">
        Newest first. A baseline runs before any work, and should fail. Choose a result to see its output.
      </p>
      <Pager noun="loops" first={first} size={PAGE_LOOPS} total={total} onTurn={turn} />
      {loops.map((it) => (
        <Loop key={it.number} log={log} loop={it} />
      ))}
    </>
  );
}
