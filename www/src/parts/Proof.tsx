import type { Proof, ProofTest } from "gatewright";
import type { Tone, Verdict } from "../model";
import { counted, formatCount, visible } from "../text";
import { Badge } from "./Badge";
import { Output } from "./Output";

type ProofFunction = NonNullable<Proof["change"]>["functions"][number];
type TestOutcome = ProofTest["a"][number];

const STATES: Record<Proof["state"], Verdict> = {
  SUCCEEDED: { tone: "good", label: "Proven" },
  PARTIAL: { tone: "unproven", label: "Unproven" },
  FAILED: { tone: "bad", label: "Disproved" },
};

const TREES = [
  ["a", "Old tests", "old source"],
  ["b", "New tests", "old source"],
  ["c", "New tests", "new source"],
  ["d", "Old tests", "new source"],
] as const;

/** In the order in which they matter. */
const KINDS: Record<NonNullable<ProofTest["finding"] | ProofTest["proven"]> | "other", Verdict> = {
  regressed: { tone: "bad", label: "Regressed" },
  hidden: { tone: "bad", label: "Hidden regression" },
  silenced: { tone: "bad", label: "No longer run" },
  new_failing: { tone: "bad", label: "New, and fails" },
  rewritten: { tone: "unproven", label: "Rewritten" },
  removed: { tone: "unproven", label: "Removed" },
  skipped: { tone: "unproven", label: "Skipped" },
  still_failing: { tone: "unproven", label: "Still fails" },
  strong: { tone: "good", label: "Proves it" },
  weak: { tone: "good", label: "Proves it weakly" },
  flaky: { tone: "neutral", label: "Flaky" },
  known_failure: { tone: "neutral", label: "Failed before too" },
  other: { tone: "neutral", label: "Proves nothing" },
};

const OUTCOMES: Record<TestOutcome, [Tone, string]> = {
  pass: ["good", "pass"],
  fail: ["bad", "fail"],
  unloaded: ["bad", "no load"],
  stopped: ["bad", "stopped"],
  skip: ["unproven", "skip"],
  absent: ["neutral", "absent"],
};

const REACHES: Record<ProofFunction["reach"] | "proven", Verdict> = {
  proven: { tone: "good", label: "Proven" },
  entered: { tone: "neutral", label: "Entered" },
  unentered: { tone: "unproven", label: "Untested" },
  unknown: { tone: "unproven", label: "Reach unknown" },
  exempt: { tone: "neutral", label: "Needs no test" },
};

const kindOf = (test: ProofTest): keyof typeof KINDS => test.finding ?? test.proven ?? "other";
const rankOf = (test: ProofTest): number => Object.keys(KINDS).indexOf(kindOf(test));

function Observations({ seen }: { seen: TestOutcome[] }) {
  if (seen.length === 0) return <span class="muted">not run</span>;
  return [...new Set(seen)].map((outcome) => {
    const [[tone, word], count] = [OUTCOMES[outcome], seen.filter((it) => it === outcome).length];
    return (
      <span key={outcome} class={`observed ${tone}`}>
        {count > 1 ? `${word} ×${count}` : word}
      </span>
    );
  });
}

function Folded({ summary, text }: { summary: string; text?: string }) {
  if (!text) return null;
  return (
    <details>
      <summary>{summary}</summary>
      <pre>
        <Output text={text} />
      </pre>
    </details>
  );
}

function TestRows({ test }: { test: ProofTest }) {
  return (
    <tbody>
      <tr>
        <th scope="rowgroup" colSpan={TREES.length}>
          <Badge {...KINDS[kindOf(test)]} /> <span class="mono">{visible(test.id)}</span>
          {test.unread && <span class="muted"> (its code can't be read)</span>}
          {test.reach === "nothing" && !test.finding && <span class="muted"> (enters no changed function)</span>}
          {test.accepted && <span class="muted"> (accepted)</span>}
          {test.renamedFrom && <span class="muted"> (was {visible(test.renamedFrom)})</span>}
        </th>
      </tr>
      <tr>
        {TREES.map(([tree]) => (
          <td key={tree}>
            <Observations seen={test[tree]} />
          </td>
        ))}
      </tr>
      {test.text && (
        <tr>
          <td colSpan={TREES.length}>
            <Folded summary="Failure" text={test.text} />
          </td>
        </tr>
      )}
    </tbody>
  );
}

function ChangedLines({ proof }: { proof: Proof }) {
  const remarks = [...(proof.suspects ?? []), ...(proof.mentions ?? [])];
  // Once a change has failed, reach is not learnt.
  const functions = proof.state === "FAILED" ? [] : (proof.change?.functions ?? []);
  return (
    <>
      {remarks.length > 0 && (
        <ul aria-label="Lines to look at">
          {remarks.map(({ file, line, message, quote, accepted }, at) => (
            <li key={at}>
              <span class="mono">{visible(`${file}:${line}`)}</span> {visible(message)}
              {accepted && <span class="muted"> (accepted)</span>}
              <p class="muted mono">{visible(quote)}</p>
            </li>
          ))}
        </ul>
      )}
      {functions.length > 0 && (
        <ul aria-label="Changed functions">
          {functions.map(({ name, file, line, reach, proven, tests = [] }, at) => (
            <li key={at}>
              <Badge {...REACHES[proven ? "proven" : reach]} /> <span class="mono">{visible(name)}</span>{" "}
              <span class="muted mono">{visible(`${file}:${line}`)}</span>
              {tests.length > 0 && <span class="muted"> by {visible(tests.join(", "))}</span>}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

/** `isDoubted` says that the audit found the record defective, so that its proof is only a claim. */
export function ProofPart({ proof, isDoubted }: { proof: Proof; isDoubted: boolean }) {
  const { state, reasons, split, counts, holdout } = proof;
  const tests = proof.tests.toSorted((a, b) => rankOf(a) - rankOf(b));
  const sides = { Source: split.source, Tests: split.tests, Both: split.both };
  const totals = Object.entries({
    proven: counts.proven,
    skipped: counts.skipped,
    flaky: counts.flaky,
    "failed before too": counts.knownFailures,
  });
  return (
    <section class="proof" aria-label="Proof">
      <h3>
        Proof <Badge {...(isDoubted ? { tone: "defective", label: `Claims ${state}` } : STATES[state])} />
      </h3>
      <p class="muted">
        {proof.change?.inert ? (
          "It needed no test"
        ) : (
          <>
            <span class="mono">{visible(proof.command)}</span> ran {counted(counts.ran, "test")}
          </>
        )}
        {totals.map(([word, count]) => count > 0 && `, ${formatCount(count)} ${word}`)}. From{" "}
        <span class="mono">{visible(proof.base.slice(0, 10))}</span> to{" "}
        <span class="mono">{visible(proof.head.slice(0, 10))}</span>
        {proof.refactor && ", as a refactoring"}.
        {holdout && ` Of the held-out tests, ${holdout.passed} passed and ${holdout.failed} did not.`}
        {proof.outdated && " The checkout changed while the tests ran, so this is of its earlier state."}
        {proof.setup && ` Each tree was set up with ${visible(proof.setup)}.`}
        {proof.packageVersion && ` Judged by gatewright ${visible(proof.packageVersion)}, rule ${proof.rule}.`}
      </p>
      <ul aria-label="Reasons">
        {reasons.map(({ code, message, advice, text }, at) => (
          <li key={at}>
            <strong>{visible(message)}</strong> <span class="muted mono">{code}</span>
            <p class="muted">{visible(advice)}</p>
            <Folded summary="Output" text={text ?? undefined} />
          </li>
        ))}
      </ul>
      <ChangedLines proof={proof} />
      {Object.entries(sides).map(([side, paths]) => (
        <Folded
          key={side}
          summary={`${side}: ${counted(paths.length, "changed file")}`}
          text={paths.map(visible).join("\n")}
        />
      ))}
      {tests.length > 0 && (
        <table aria-label="Tests by tree">
          <thead>
            <tr>
              {TREES.map(([tree, tests, source]) => (
                <th key={tree} scope="col">
                  {tree.toUpperCase()}: {tests} <span class="muted">{source}</span>
                </th>
              ))}
            </tr>
          </thead>
          {tests.map((test, at) => (
            <TestRows key={at} test={test} />
          ))}
        </table>
      )}
    </section>
  );
}
