import type { ComponentChildren } from "preact";

/** Labelled values. One that is absent is left out. */
export function Facts({ facts }: { facts: [label: string, value: ComponentChildren][] }) {
  const known = facts.filter(([, value]) => value !== undefined && value !== "");
  if (known.length === 0) return null;
  return (
    <dl class="facts">
      {known.map(([label, value], at) => (
        <div key={`${at} ${label}`}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
