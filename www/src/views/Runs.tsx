import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GateLoop, Row } from "../model";
import { Badge, Codes } from "../parts/Badge";
import { Unanswered } from "../parts/Notice";
import { Pager } from "../parts/Pager";
import { useAnswer } from "../state/answer";
import type { OpenLog } from "../state/log";
import { amend, linkTo, route } from "../state/route";
import { counted, formatCount, visible } from "../text";

const PAGE_LOOPS = 10;

function LineLink({ id, line }: Row) {
  return (
    <a class="line-link" href={linkTo("records", { record: String(id) })}>
      line {formatCount(line)}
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

function Loop({ loop, number }: { loop: GateLoop; number: number }) {
  const { rounds, checks, checksLeftOut, mission } = loop;
  const [chosen, choose] = useState(() => lastFailure(loop));
  const chosenCheck = checks[chosen.check];
  const result = chosenCheck?.cells[chosen.round];
  const last = rounds.at(-1)?.row;
  const title = `Loop ${formatCount(number)}`;
  const grid = useRef<HTMLDivElement>(null);
  // Sideways only: scrollIntoView would move the page too.
  useLayoutEffect(() => {
    const [frame, cell] = [grid.current, grid.current?.querySelector('[aria-pressed="true"]')];
    if (frame && cell)
      frame.scrollLeft += Math.max(0, cell.getBoundingClientRect().right - frame.getBoundingClientRect().right);
  }, []);
  return (
    <section class="card loop" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {last && <Badge {...last.verdict} />}
        {mission && (
          <p class="muted">
            Then mission <span class="mono">{mission.subject}</span>, <LineLink {...mission} />{" "}
            <Badge {...mission.verdict} />
          </p>
        )}
      </header>
      <div class="grid" ref={grid}>
        <table>
          <thead>
            <tr>
              <th scope="col">Check</th>
              {rounds.map(({ title, row }) => (
                <th key={row.id} scope="col">
                  {title} <Codes codes={row.codes} /> <LineLink {...row} />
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
                          onClick={() => choose({ check, round })}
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
      {checksLeftOut > 0 && <p class="muted">Not shown: {counted(checksLeftOut, "more check")}.</p>}
      {chosenCheck && result && (
        <div class="output">
          <h3 aria-live="polite">
            {chosenCheck.name}, {rounds[chosen.round]?.title} <span class="muted">{result.ending}</span>
          </h3>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
          <pre tabIndex={0}>
            <span class="muted">
              $ {chosenCheck.command.split("\n").map(visible).join("\n")}
              {"\n"}
            </span>
            {result.output === "" ? <i class="muted">(no output)</i> : <samp>{result.output}</samp>}
          </pre>
        </div>
      )}
    </section>
  );
}

export function Runs({ log }: { log: OpenLog }) {
  const wanted = (Math.max(1, Number.parseInt(route.value.params.page ?? "", 10) || 1) - 1) * PAGE_LOOPS;
  const page = useAnswer(wanted, () => log.worker.ask((it) => it.loops(wanted, PAGE_LOOPS)));
  if (!page.value) return <Unanswered answer={page} />;
  const { first, total, loops } = page.value;
  if (total === 0) return <p class="card empty">This log has no gate run.</p>;
  const turn = (to: number): void => amend({ page: String(to / PAGE_LOOPS + 1) });
  return (
    <>
      <p class="muted">A baseline runs before any work, and should fail. Choose a result to see its output.</p>
      <Pager noun="loops" first={first} size={PAGE_LOOPS} total={total} onTurn={turn} />
      {loops.map((loop, at) => (
        <Loop key={first + at} loop={loop} number={first + at + 1} />
      ))}
    </>
  );
}
