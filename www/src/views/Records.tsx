import {
  CALL_FACET_NAMES,
  CALL_FACETS,
  type CallFacet,
  FACET_NAMES,
  FACETS,
  type Facet,
  type Filter,
  type Row,
  type WordCount,
} from "../model";
import { Badge, Codes } from "../parts/Badge";
import { DetailPane } from "../parts/DetailPane";
import { Unanswered } from "../parts/Notice";
import { NotListed } from "../parts/Place";
import { RecordList } from "../parts/RecordList";
import { typeName } from "../rules";
import { useAnswer } from "../state/answer";
import type { OpenLog } from "../state/log";
import { entryAt, lineOf, NO_PLACE, usePinned } from "../state/place";
import { amend, go, route } from "../state/route";
import { counted, formatCount } from "../text";

const LABELS = { ...FACETS, ...CALL_FACETS };

interface FilterProps {
  facet: Facet | CallFacet;
  counts?: WordCount[];
  chosen?: string;
}

function FacetFilter({ facet, counts = [], chosen = "" }: FilterProps) {
  const words = counts.map(({ word }) => word).sort();
  // A link may name a word that this log lacks, and the filter must still show.
  if (chosen !== "" && !words.includes(chosen)) words.push(chosen);
  if (words.length === 0) return null;
  return (
    <select
      aria-label={LABELS[facet]}
      class={chosen ? "chosen" : undefined}
      value={chosen}
      onChange={(event) => amend({ [facet]: event.currentTarget.value, ...NO_PLACE })}
    >
      <option value="">{LABELS[facet]}</option>
      {words.map((word) => (
        <option key={word} value={word}>
          {word === chosen && `${LABELS[facet]}: `}
          {facet === "type" ? typeName(word) : word}
        </option>
      ))}
    </select>
  );
}

function RecordRow({ line, verdict, codes, subject, references, time, gist }: Row) {
  return (
    <>
      <span class="line-number">{formatCount(line)}</span>
      <span class="row-text">
        <span class="row-title">
          <strong>{subject}</strong>{" "}
          <span class="codes">
            <Codes codes={codes} />
          </span>{" "}
          <span class="muted mono ids">{references.join(" · ")}</span>
          <span class="muted time">{time}</span>
        </span>
        <span class="muted gist">{gist}</span>
      </span>
      <Badge {...verdict} />
    </>
  );
}

export function Records({ log }: { log: OpenLog }) {
  const { record, line, nth, ...params } = route.value.params;
  const filter: Filter = params;
  const matches = useAnswer(JSON.stringify(filter), () => log.worker.ask((it) => it.search(filter)));
  const ids = matches.value;
  const named = entryAt(log, { record, line, nth });
  const selected = named === undefined ? 0 : (ids?.indexOf(named) ?? 0);
  const id = ids?.[selected];
  usePinned(log, matches.isPending ? undefined : id);
  const calls = useAnswer(log, () => log.worker.ask((it) => it.callFacets()));
  return (
    <>
      <search class="filters">
        <input
          type="search"
          aria-label="Search"
          placeholder="Search tools, ids, notes, output…"
          spellcheck={false}
          value={filter.search ?? ""}
          onInput={(event) => amend({ search: event.currentTarget.value, ...NO_PLACE })}
        />
        {FACET_NAMES.map((facet) => (
          <FacetFilter key={facet} facet={facet} counts={log.facets[facet]} chosen={filter[facet]} />
        ))}
        {CALL_FACET_NAMES.map((facet) => (
          <FacetFilter key={facet} facet={facet} counts={calls.value?.[facet]} chosen={filter[facet]} />
        ))}
      </search>
      <p class="tally">
        <span role="status">{matches.isPending ? "Searching…" : ids && counted(ids.length, "result")}</span>
        {Object.keys(filter).length > 0 && (
          <button type="button" class="link" onClick={() => go("records")}>
            Clear filters
          </button>
        )}
      </p>
      {!ids && <Unanswered answer={matches} />}
      {ids?.length === 0 &&
        (named === undefined ? <p class="card empty">No record matches.</p> : <NotListed log={log} />)}
      {ids && ids.length > 0 && (
        <div class="panes">
          <RecordList
            log={log}
            label="Records"
            kind="listbox"
            ids={ids}
            selected={selected}
            onSelect={(position) => amend(lineOf(log, ids[position] ?? 0))}
            ariaOf={(position) => ({ "aria-posinset": position + 1, "aria-setsize": ids.length })}
          >
            {(row) => <RecordRow {...row} />}
          </RecordList>
          {id === undefined ? <NotListed log={log} /> : <DetailPane log={log} id={id} />}
        </div>
      )}
    </>
  );
}
