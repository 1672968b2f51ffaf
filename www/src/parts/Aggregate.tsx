import type { Tone } from "../model";
import type { OpenLog } from "../state/log";
import { counted, formatCount } from "../text";
import { Badge } from "./Badge";

const TONES: Record<string, Tone> = { SUCCEEDED: "good", PARTIAL: "unproven", FAILED: "bad" };

/** The missions' one outcome. It goes by the states that they claim, so defects are said beside it. */
export function Aggregate({ log }: { log: OpenLog }) {
  const { outcome, total, succeeded, partial, failed, cancelled, timedOut, crashed } = log.report.missions;
  const defective = log.facets.state.reduce((sum, state) => sum + state.defective, 0);
  const parts = Object.entries({ succeeded, partial, failed, cancelled, "timed out": timedOut, crashed })
    .filter(([, count]) => count > 0)
    .map(([word, count]) => `${formatCount(count)} ${word}`);
  const isDoubtful = defective > 0 && outcome !== "FAILED";
  return (
    <p class="aggregate">
      <strong>Aggregate</strong>{" "}
      <Badge
        tone={isDoubtful ? "defective" : (TONES[outcome] ?? "neutral")}
        label={isDoubtful ? `Claims ${outcome}` : outcome}
      />{" "}
      <span class="muted">
        {counted(total, "mission")}: {parts.join(", ")}.
        {defective > 0 && ` This includes the claims of ${counted(defective, "defective record")}, which may be false.`}
      </span>
    </p>
  );
}
