import { FACET_NAMES, FACETS, type Facet, type Filter, type Row } from "../model";
import { Badge, Codes } from "../parts/Badge";
import { DetailPane } from "../parts/DetailPane";
import { NotListed, Unanswered } from "../parts/Notice";
import { RecordList } from "../parts/RecordList";
import { typeName } from "../rules";
import { useAnswer } from "../state/answer";
import type { OpenLog } from "../state/log";
import { entryAt, NO_PLACE, placeOf } from "../state/place";
import { amend, go, route } from "../state/route";
import { counted, formatCount } from "../text";

function FacetFilter({ log, facet, chosen = "" }: { log: OpenLog; facet: Facet; chosen?: string }) {
  const words = log.facets[facet].map(({ word }) => word).sort();
  // A link may name a word that this log lacks, and the filter must still show.
  if (chosen !== "" && !words.includes(chosen)) words.push(chosen);
  if (words.length === 0) return null;
  return (
    <select
      aria-label={FACETS[facet]}
      class={chosen ? "chosen" : undefined}
      value={chosen}
      onChange={(event) => amend({ [facet]: event.currentTarget.value, ...NO_PLACE })}
    >
      <option value="">{FACETS[facet]}</option>
      {words.map((word) => (
        <option key={word} value={word}>
          {word === chosen && `${FACETS[facet]}: `}
          {facet === "type" ? typeName(word) : word}
        </option>
      ))}
    </select>
  );
}

function RecordRow({ line, verdict, codes, subject, reference, time, sentence }: Row) {
  return (
    <>
      <span class="line-number">{formatCount(line)}</span>
      <span class="row-text">
        <span class="row-title">
          <strong>{subject}</strong> <Codes codes={codes} /> <span class="muted mono">{reference}</span>
          <span class="muted time">{time}</span>
        </span>
        <span class="muted">{sentence}</span>
      </span>
      <Badge {...verdict} />
    </>
  );
}

export function Records({ log }: { log: OpenLog }) {
  const { line, nth, ...params } = route.value.params;
  const filter: Filter = params;
  const matches = useAnswer(JSON.stringify(filter), () => log.worker.ask((it) => it.search(filter)));
  const ids = matches.value;
  const named = entryAt(log, { line, nth });
  const selected = named === undefined ? 0 : (ids?.indexOf(named) ?? 0);
  const id = ids?.[selected];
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
          <FacetFilter key={facet} log={log} facet={facet} chosen={filter[facet]} />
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
      {ids?.length === 0 && <p class="card empty">No record matches.</p>}
      {ids && ids.length > 0 && (
        <div class="panes">
          <RecordList
            log={log}
            label="Records"
            kind="listbox"
            ids={ids}
            selected={selected}
            onSelect={(position) => amend(placeOf(log, ids[position] ?? 0))}
            ariaOf={(position) => ({ "aria-posinset": position + 1, "aria-setsize": ids.length })}
          >
            {(row) => <RecordRow {...row} />}
          </RecordList>
          {id === undefined ? <NotListed line={line} /> : <DetailPane log={log} id={id} />}
        </div>
      )}
    </>
  );
}
