import { cancel, loading } from "../state/log";
import { counted, formatBytes } from "../text";

export function Loading() {
  if (!loading.value) return null;
  const { name, progress } = loading.value;
  const { step = "Opening", bytes = 0, total, records } = progress ?? {};
  return (
    <section class="card loading" aria-label="Loading">
      <p>
        <strong role="status">
          {step} {name}
        </strong>{" "}
        <span class="muted">
          {progress && formatBytes(bytes)}
          {total !== undefined && ` of ${formatBytes(total)}`}
          {records !== undefined && ` · ${counted(records, "record")}`}
        </span>
      </p>
      {total ? (
        <progress aria-label="Progress" max={total} value={bytes} />
      ) : (
        <progress key="unknown" aria-label="Progress" />
      )}
      <button type="button" onClick={cancel}>
        Cancel
      </button>
    </section>
  );
}
