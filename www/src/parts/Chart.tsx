import type { IssueCode } from "gatewright";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { CallFacet, Facet, Tone, WordCount } from "../model";
import { RULES } from "../rules";
import type { OpenLog } from "../state/log";
import { linkTo } from "../state/route";
import { formatCount } from "../text";

/** Only a list of people can be longer. */
const FIRST_BARS = 50;

const TONES: Record<string, Tone> = {
  human_allowed: "good",
  policy_allowed: "good",
  SUCCEEDED: "good",
  PARTIAL: "unproven",
  unknown: "neutral",
};

/** The words are the statuses of `gatewright approvals`. */
const OUTCOMES: Record<string, [Tone, meaning: string]> = {
  succeeded: ["good", "ran"],
  allowed: ["good", "the log doesn't say whether it ran"],
  failed: ["bad", "ran, and failed"],
  denied: ["bad", ""],
  revoked: ["bad", "its approval was withdrawn"],
  claimed: ["unproven", "started, and has not ended"],
  unconfirmed: ["unproven", "nothing said how it ended"],
  approved: ["neutral", "has not run yet"],
  pending: ["neutral", "open, with no answer yet"],
  expired: ["neutral", "its time ran out"],
};

function toneOf(facet: Props["facet"], word: string): Tone {
  if (facet === "party" || facet === "approvedBy" || facet === "refusedBy") return "neutral";
  return facet === "outcome" ? (OUTCOMES[word]?.[0] ?? "neutral") : (TONES[word] ?? "bad");
}

function remarkOn(facet: Props["facet"], { word, defective }: WordCount): string {
  if (facet === "code") return RULES[word as IssueCode][0];
  const meaning = facet === "outcome" && OUTCOMES[word]?.[1];
  return [meaning, defective > 0 && `(${formatCount(defective)} defective)`].filter(Boolean).join(" ");
}

function Bar({ facet, bar, longest }: { facet: Props["facet"]; bar: WordCount; longest: number }) {
  const { word, count, defective } = bar;
  const share = (part: number) => ({ width: `${(100 * part) / longest}%` });
  return (
    <a href={linkTo("records", { [facet]: word })}>
      <span class="bar-label">
        <span class="mono">{word}</span> <span class="muted">{remarkOn(facet, bar)}</span>
      </span>{" "}
      <span class="bar">
        {count > defective && <span class={toneOf(facet, word)} style={share(count - defective)} />}
        {defective > 0 && (
          <span class={facet === "code" ? "defective" : "defective doubted"} style={share(defective)} />
        )}
      </span>
      <span class="bar-count">{formatCount(count)}</span>
    </a>
  );
}

interface Props {
  log: OpenLog;
  facet: Facet | CallFacet;
  bars: WordCount[];
  title: string;
  /** What to say if there are no bars. */
  none: string;
  children?: ComponentChildren;
}

export function Chart({ log, facet, bars, title, none, children }: Props) {
  const [shown, setShown] = useState(FIRST_BARS);
  const { defective, malformed, elsewhere } = log.report;
  const isAllKnown = defective + malformed === 0 && !elsewhere;
  return (
    <section class="card chart" aria-label={title}>
      <h2>{title}</h2>
      {bars.length === 0 ? (
        <p class="muted">{isAllKnown ? none : "None among the records that could be read."}</p>
      ) : (
        children
      )}
      <ul>
        {bars.slice(0, shown).map((bar) => (
          <li key={bar.word}>
            <Bar facet={facet} bar={bar} longest={bars[0]?.count ?? 1} />
          </li>
        ))}
      </ul>
      {bars.length > shown && (
        <button type="button" class="link" onClick={() => setShown(bars.length)}>
          Show the other {formatCount(bars.length - shown)}
        </button>
      )}
    </section>
  );
}
