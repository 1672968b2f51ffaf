import type { Proof, ProofTest } from "gatewright";
import type { ShownFile } from "../../../js/cli/verify/shown-file";
import type { Tone, Verdict } from "../model";
import { AnnotatedChange } from "../proof/AnnotatedChange";
import { Folded } from "../proof/Folded";
import { KINDS, kindOf, rankOf } from "../proof/kinds";
import { counted, formatCount, visible } from "../text";
import { Badge } from "./Badge";

type TestOutcome = ProofTest["a"][number];

const STATES: Record<Proof["state"], Verdict> = {
  SUCCEEDED: { tone: "good", label: "Proven" },
  PARTIAL: { tone: "unproven", label: "Incomplete" },
  FAILED: { tone: "bad", label: "Disproved" },
};

const TREES = [
  ["a", "Old tests", "old source"],
  ["b", "New tests", "old source"],
  ["c", "New tests", "new source"],
  ["d", "Old tests", "new source"],
] as const;

const OUTCOMES: Record<TestOutcome, [Tone, string]> = {
  pass: ["good", "pass"],
  fail: ["bad", "fail"],
  unloaded: ["bad", "no load"],
  stopped: ["bad", "stopped"],
  skip: ["unproven", "skip"],
  absent: ["neutral", "absent"],
};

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
            <Folded
              summary={test.proven && !test.finding ? "Its failure without the change" : "Failure"}
              text={test.text}
            />
          </td>
        </tr>
      )}
    </tbody>
  );
}

interface Props {
  proof: Proof;
  /** The audit found the record defective, so its proof is only a claim. */
  isDoubted: boolean;
  /** The text of the change, which a log doesn't have. */
  files?: ShownFile[];
}

export function ProofPart({ proof, isDoubted, files }: Props) {
  const { state, reasons, counts, holdout } = proof;
  const tests = proof.tests.toSorted((a, b) => rankOf(a) - rankOf(b));
  const totals = Object.entries({
    proven: counts.proven,
    skipped: counts.skipped,
    flaky: counts.flaky,
    "failed before too": counts.knownFailures,
  });
  // In the dashboard it stands under its record's heading.
  const Heading = files ? "h2" : "h3";
  return (
    <section class="proof" aria-label="Proof">
      <Heading>
        Proof <Badge {...(isDoubted ? { tone: "defective", label: `Claims ${state}` } : STATES[state])} />
      </Heading>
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
      <AnnotatedChange proof={proof} isDoubted={isDoubted} files={files} />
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
